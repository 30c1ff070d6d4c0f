import { Lexer, type MarkedToken } from 'marked';
import { RequestError } from '../../errors.ts';
import { likelyTypo } from '../../wording.ts';

export interface Page {
  /** What `learn` or `docs` is given to show it. */
  name: string;
  title: string;
  markdown: string;
}

/** The headings, paragraphs, lists and code blocks of a text. */
export function blocksOf(markdown: string): MarkedToken[] {
  return (Lexer.lex(markdown) as MarkedToken[]).filter(({ type }) => type !== 'space');
}

export function pageOf(name: string, markdown: string): Page {
  const [first] = blocksOf(markdown.split('\n', 1).join(''));
  return { name, title: first?.type === 'heading' && first.depth === 1 ? first.text : name, markdown };
}

export interface Section {
  /** Absent for the start of the page. */
  heading?: string;
  markdown: string;
}

/** A page, cut before each heading of the second level. */
export function sectionsOf({ markdown }: Page): Section[] {
  const sections: Section[] = [{ markdown: '' }];
  for (const block of Lexer.lex(markdown) as MarkedToken[]) {
    const last = sections.at(-1);
    if (block.type === 'heading' && block.depth === 2) sections.push({ heading: block.text, markdown: block.raw });
    else if (last) last.markdown += block.raw;
  }
  return sections;
}

/** The contents of the fenced blocks in one language, in order. */
export function codeBlocks({ markdown }: Page, language: 'sh' | 'yaml'): string[] {
  return blocksOf(markdown).flatMap((block) =>
    block.type === 'code' && block.lang === language ? `${block.text}\n` : [],
  );
}

export function formatIndex(pages: readonly Page[]): string {
  const width = Math.max(...pages.map(({ name }) => name.length));
  return pages.map(({ name, title }) => `    ${name.padEnd(width)}  ${title}\n`).join('');
}

export function noSuchPage(command: string, wanted: string, pages: readonly Page[], otherwise?: string): RequestError {
  const names = pages.map(({ name }) => name);
  const meant = likelyTypo(wanted, names) ?? names.find((name) => name.includes(wanted));
  const advice = meant ? `did you mean ${meant}?` : (otherwise ?? `\`${command}\` alone lists them`);
  return new RequestError(`there is no page on "${wanted}"; ${advice}`);
}
