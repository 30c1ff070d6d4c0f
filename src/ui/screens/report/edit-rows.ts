import type { EditEntry } from '../../../trainer/history/records.ts';
import { diffLines } from '../../../trainer/review/diff-lines.ts';
import { yamlLine } from '../../text/highlight.ts';
import { broken, verbatim } from '../../text/rows.ts';
import { bad, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

function styled(line: string): string {
  const text = `${line.charAt(0)} ${visible(line.slice(1).replace(/\r$/, ''))}`;
  if (line.startsWith('+')) return good(text);
  return line.startsWith('-') ? bad(text) : yamlLine(text);
}

export function diffRows(lines: readonly string[], width: number, indent: string): string[] {
  return broken(lines.map(styled), width, indent);
}

/** What a save changed, with `context` lines round each change. */
export function editRows(
  { path, before, after }: Omit<EditEntry, 'kind' | 'at'>,
  context: number,
  width: number,
  indent: string,
): string[] {
  const lines = diffLines({ before, after }, context);
  return [...verbatim(`saved ${path}`, width, indent).map(dim), ...diffRows(lines, width, indent)];
}
