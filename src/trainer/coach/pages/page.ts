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

export function noSuchPage(command: string, wanted: string, pages: readonly Page[]): RequestError {
  const names = pages.map(({ name }) => name);
  const meant = likelyTypo(wanted, names) ?? names.find((name) => name.includes(wanted));
  const advice = meant ? `did you mean ${meant}?` : `\`${command}\` alone lists them`;
  return new RequestError(`there is no page on "${wanted}"; ${advice}`);
}
