import { docText, skeletonOf } from '../../trainer/coach/pages/docs.ts';
import { primerText } from '../../trainer/coach/pages/primers.ts';
import { RequestError } from '../../trainer/errors.ts';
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

export function runDocs(kind: string | undefined, { yaml }: { yaml?: boolean }): void {
  if (!yaml) printPage(docText(kind));
  else if (kind === undefined) throw new RequestError('--yaml needs a kind');
  else print(skeletonOf(kind));
}
