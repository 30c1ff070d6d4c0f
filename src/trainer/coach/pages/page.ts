import { RequestError } from '../../errors.ts';
import { likelyTypo } from '../../wording.ts';

export interface Page {
  /** What `learn` or `docs` is given to show it. */
  name: string;
  title: string;
  markdown: string;
}

export function pageOf(name: string, markdown: string): Page {
  return { name, title: /^# (.+)/.exec(markdown)?.[1] ?? name, markdown };
}

/** The contents of the fenced blocks in one language, in order. */
export function codeBlocks({ markdown }: Page, language: 'sh' | 'yaml'): string[] {
  const blocks = [...markdown.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter(([, tag]) => tag === language).map(([, , code = '']) => code);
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
