import { structuredPatch } from 'diff';
import { linesOf } from '../../../shell/bytes.ts';
import type { EditEntry } from '../../../trainer/history/records.ts';
import { verbatim } from '../../text/rows.ts';
import { bad, dim, good, type Style } from '../../text/style.ts';

/** Past this many changed lines a comparison is slow, and says less than the file itself. */
const MOST_CHANGES = 1000;

function styleOf(line: string): Style {
  if (line.startsWith('+')) return good;
  return line.startsWith('-') ? bad : dim;
}

/** What a save changed, with `context` lines round each change. */
export function editRows({ path, before, after }: EditEntry, context: number, width: number, indent: string): string[] {
  const patch = structuredPatch(path, path, before, after, '', '', { context, maxEditLength: MOST_CHANGES });
  const changes = patch?.hunks.flatMap(({ lines }, index) => (index === 0 ? lines : [' …', ...lines]));
  const lines = (changes ?? linesOf(after).map((line) => `+${line}`)).filter((line) => !line.startsWith('\\'));
  return [
    ...verbatim(`saved ${path}`, width, indent).map(dim),
    ...lines.flatMap((line) => verbatim(`${line.charAt(0)} ${line.slice(1)}`, width, indent).map(styleOf(line))),
  ];
}
