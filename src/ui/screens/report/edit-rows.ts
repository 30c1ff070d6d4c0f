import { structuredPatch } from 'diff';
import { linesOf } from '../../../shell/bytes.ts';
import type { EditEntry } from '../../../trainer/history/records.ts';
import { yamlLine } from '../../text/highlight.ts';
import { broken, verbatim } from '../../text/rows.ts';
import { bad, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

/** Past this many changed lines a comparison is slow, and says less than the file itself. */
const MOST_CHANGES = 1000;

function styled(line: string): string {
  const text = `${line.charAt(0)} ${visible(line.slice(1).replace(/\r$/, ''))}`;
  if (line.startsWith('+')) return good(text);
  return line.startsWith('-') ? bad(text) : yamlLine(text);
}

/** What a save changed, with `context` lines round each change. */
export function editRows({ path, before, after }: EditEntry, context: number, width: number, indent: string): string[] {
  const patch = structuredPatch(path, path, before, after, '', '', { context, maxEditLength: MOST_CHANGES });
  const changes = patch?.hunks.flatMap(({ lines }, index) => (index === 0 ? lines : [' …', ...lines]));
  const lines = (changes ?? linesOf(after).map((line) => `+${line}`)).filter((line) => !line.startsWith('\\'));
  return [...verbatim(`saved ${path}`, width, indent).map(dim), ...broken(lines.map(styled), width, indent)];
}
