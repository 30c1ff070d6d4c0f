import { primerText } from '../../trainer/coach/pages/primers.ts';
import { answerDocs } from '../../trainer/coach/tools.ts';
import { pageRows } from '../../ui/text/markdown.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { print, printRows } from '../output.ts';

/** Laid out for a person at a terminal, and as Markdown for a pipe. */
export function printPage(markdown: string): void {
  if (process.stdout.isTTY) printRows((width) => pageRows(markdown, width));
  else print(markdown);
}

export async function runLearn(topic: string | undefined, options: BankOptions): Promise<void> {
  printPage(primerText(await openBankAloud(options), topic));
}

interface DocsOptions {
  yaml?: boolean;
  search?: string[];
  json?: boolean;
}

export async function runDocs(words: string[], { search, ...flags }: DocsOptions): Promise<void> {
  const { text, isPage } = await answerDocs([...(search ?? []), ...words], { ...flags, search });
  if (isPage) printPage(text);
  else print(text);
}
