import { sum } from '../../base/sums.ts';
import { linesOf, toText } from '../bytes.ts';
import { UsageError } from '../options.ts';
import { defineTool } from './tool.ts';

/** How wide a count is printed where the largest one is not known. */
const STREAM_COLUMN = 7;

const COUNTERS: Readonly<Record<string, (bytes: Uint8Array) => number>> = {
  l: (bytes) => toText(bytes).split('\n').length - 1,
  w: (bytes) => toText(bytes).match(/\S+/g)?.length ?? 0,
  m: (bytes) => [...toText(bytes)].length,
  c: (bytes) => bytes.length,
};

export const wc = defineTool('wc', {
  options: 'l|lines w|words m|chars c|bytes',
  async run(tool): Promise<void> {
    const { options } = tool;
    const asked = Object.keys(COUNTERS).filter((letter) => options.has(letter));
    const letters = asked.length > 0 ? asked : ['l', 'w', 'c'];
    const inputs = await tool.inputs();
    const rows = inputs.map(({ path, bytes }) => ({
      path,
      counts: letters.map((letter) => COUNTERS[letter]?.(bytes) ?? 0),
    }));
    if (options.operands.length > 1)
      rows.push({
        path: 'total',
        counts: letters.map((_, column) => sum(rows.map(({ counts }) => counts[column] ?? 0))),
      });
    // Columns are as wide as the largest count could be, which is not known of a stream.
    const widest = inputs.some(({ path }) => path === '-')
      ? STREAM_COLUMN
      : String(sum(inputs.map(({ bytes }) => bytes.length))).length;
    const width = letters.length === 1 && options.operands.length <= 1 ? 1 : widest;
    const names = (path: string): string[] => (options.operands.length > 0 ? [path] : []);
    tool.printLines(
      rows.map(({ path, counts }) =>
        [...counts.map((count) => String(count).padStart(width)), ...names(path)].join(' '),
      ),
    );
  },
});

export const uniq = defineTool('uniq', {
  options: 'c|count d|repeated u|unique i|ignore-case',
  async run(tool): Promise<void> {
    const { options } = tool;
    if (options.operands.length > 1) throw new UsageError('an output file is not simulated; redirect with >');
    const keyOf = (line: string): string => (options.has('i') ? line.toLowerCase() : line);
    const runs: { line: string; count: number }[] = [];
    for (const line of (await tool.texts()).flatMap(linesOf)) {
      const last = runs.at(-1);
      if (last && keyOf(last.line) === keyOf(line)) last.count++;
      else runs.push({ line, count: 1 });
    }
    const shown = runs.filter(({ count }) => !options.has(count > 1 ? 'u' : 'd'));
    tool.printLines(
      shown.map(({ line, count }) => (options.has('c') ? `${String(count).padStart(STREAM_COLUMN)} ${line}` : line)),
    );
  },
});
