import { groupedBy } from '../../../base/groups.ts';

// The diff inside an error message. Kubernetes matches the longest common block first, which aligns repeated lines
// otherwise than the shortest edit of the `diff` package does.

/** A run of lines, from `start` up to but without `end`. */
interface Span {
  start: number;
  end: number;
}

const CONTEXT = 3;
/** From this length on, a line that makes up more than a hundredth of a text starts no match. */
const LONG_TEXT = 200;

function placesOfRareLines(lines: string[]): Map<string, number[]> {
  const places = groupedBy(lines.keys(), (index) => lines[index] ?? '');
  const most = lines.length < LONG_TEXT ? lines.length : Math.floor(lines.length / 100) + 1;
  return new Map([...places].filter(([, indexes]) => indexes.length <= most));
}

/** Every line of both texts, each with its sign. */
function align(before: string[], after: string[]): string[] {
  const places = placesOfRareLines(after);
  function longestMatch(left: Span, right: Span): { from: number; to: number; size: number } {
    let [from, to, size] = [left.start, right.start, 0];
    let runs = new Map<number, number>();
    for (let index = left.start; index < left.end; index++) {
      const inRange = (places.get(before[index] ?? '') ?? []).filter(
        (place) => place >= right.start && place < right.end,
      );
      runs = new Map(inRange.map((place) => [place, (runs.get(place - 1) ?? 0) + 1]));
      for (const [place, run] of runs) if (run > size) [from, to, size] = [index - run + 1, place - run + 1, run];
    }
    while (from > left.start && to > right.start && before[from - 1] === after[to - 1])
      [from, to, size] = [from - 1, to - 1, size + 1];
    while (from + size < left.end && to + size < right.end && before[from + size] === after[to + size]) size++;
    return { from, to, size };
  }
  const signed = (sign: string, lines: string[], { start, end }: Span): string[] =>
    lines.slice(start, end).map((line) => sign + line);
  function alignSpans(left: Span, right: Span): string[] {
    const { from, to, size } = longestMatch(left, right);
    if (size === 0) return [...signed('-', before, left), ...signed('+', after, right)];
    return [
      ...alignSpans({ ...left, end: from }, { ...right, end: to }),
      ...signed(' ', before, { start: from, end: from + size }),
      ...alignSpans({ ...left, start: from + size }, { ...right, start: to + size }),
    ];
  }
  return alignSpans({ start: 0, end: before.length }, { start: 0, end: after.length });
}

function unifiedDiff(before: string, after: string): string {
  const lines = align(before.split('\n'), after.split('\n'));
  const hunks: Span[] = [];
  lines.forEach((line, index) => {
    if (line.startsWith(' ')) return;
    const last = hunks.at(-1);
    const end = index + 1 + CONTEXT;
    if (last && index - CONTEXT <= last.end) last.end = end;
    else hunks.push({ start: Math.max(index - CONTEXT, 0), end });
  });
  const texts = hunks.map(({ start, end }) => {
    const count = (from: number, to: number, without: string): number =>
      lines.slice(from, to).filter((line) => !line.startsWith(without)).length;
    const [old, fresh] = ['+', '-'].map((without) => `${count(0, start, without) + 1},${count(start, end, without)}`);
    return [`@@ -${old} +${fresh} @@`, ...lines.slice(start, end), ''].join('\n');
  });
  return texts.join('');
}

/** Of two values as JSON, indented as the server does. */
export function structDiff(before: unknown, after: unknown): string {
  const text = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`;
  return unifiedDiff(text(before), text(after));
}
