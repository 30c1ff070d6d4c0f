import { structuredPatch } from 'diff';
import { linesOf } from '../../shell/bytes.ts';

/** Past this many changed lines a comparison is slow, and says less than the file itself. */
const MOST_CHANGES = 1000;

/** What an edit changed, with `context` lines round each change. Each line starts with `+`, `-` or a space. */
export function diffLines({ before, after }: { before: string; after: string }, context = 2): string[] {
  const patch = structuredPatch('', '', before, after, '', '', { context, maxEditLength: MOST_CHANGES });
  const changes = patch?.hunks.flatMap(({ lines }, index) => (index === 0 ? lines : [' …', ...lines]));
  return (changes ?? linesOf(after).map((line) => `+${line}`)).filter((line) => !line.startsWith('\\'));
}
