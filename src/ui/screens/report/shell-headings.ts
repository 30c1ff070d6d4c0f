import { FIRST_SHELL, type TranscriptEntry } from '../../../trainer/history/records.ts';
import { dim } from '../../text/style.ts';

/** The rows of some entries in the order in which they were typed. Where several shells were used, it says which. */
export function withShellHeadings(
  entries: readonly TranscriptEntry[],
  rowsOf: (entry: TranscriptEntry) => string[],
  indent: string,
): string[] {
  const shells = entries.map((entry) => (entry.kind === 'command' ? (entry.shell ?? FIRST_SHELL) : undefined));
  if (new Set(shells.filter(Boolean)).size < 2) return entries.flatMap(rowsOf);
  let shown: number | undefined;
  return entries.flatMap((entry, index) => {
    const shell = shells[index] ?? shown;
    const heading = shell === shown ? [] : [indent + dim(`── shell ${shell} ──`)];
    shown = shell;
    return [...heading, ...rowsOf(entry)];
  });
}
