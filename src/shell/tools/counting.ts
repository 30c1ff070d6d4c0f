import { sum } from 'es-toolkit';
import { joinLines, linesOf, toText } from '../bytes.ts';
import { UsageError } from '../options.ts';
import { countOption, defineTool } from './tool.ts';

/** How wide a count is printed where the largest one is not known. */
const STREAM_COLUMN = 7;

const widthOf = (line: string): number =>
  line.split('\t').reduce((width, part, index) => (index > 0 ? width + 8 - (width % 8) : 0) + [...part].length, 0);

const COUNTERS: Readonly<Record<string, (bytes: Uint8Array) => number>> = {
  l: (bytes) => toText(bytes).split('\n').length - 1,
  w: (bytes) => toText(bytes).match(/\S+/g)?.length ?? 0,
  m: (bytes) => [...toText(bytes)].length,
  c: (bytes) => bytes.length,
  L: (bytes) => linesOf(toText(bytes)).reduce((most, line) => Math.max(most, widthOf(line)), 0),
};

export const wc = defineTool('wc', {
  options: 'l|lines w|words m|chars c|bytes L|max-line-length',
  async run(tool): Promise<void> {
    const { options } = tool;
    const asked = Object.keys(COUNTERS).filter((letter) => options.has(letter));
    const letters = asked.length > 0 ? asked : ['l', 'w', 'c'];
    const inputs = await tool.inputs();
    for (const { bytes } of inputs) tool.io.work.spend((letters.join('') === 'c' ? 0 : bytes.length) / 4);
    const rows = inputs.map(({ path, bytes }) => ({
      path,
      counts: letters.map((letter) => COUNTERS[letter]?.(bytes) ?? 0),
    }));
    if (options.operands.length > 1)
      rows.push({
        path: 'total',
        counts: letters.map((letter, column) => {
          const all = rows.map(({ counts }) => counts[column] ?? 0);
          return letter === 'L' ? Math.max(0, ...all) : sum(all);
        }),
      });
    // Columns are as wide as the largest count could be, which is not known of a stream.
    const widest = inputs.some(({ path }) => path === '-' && !tool.io.stdin.isFile)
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
  options: 'c|count d|repeated u|unique i|ignore-case D f|skip-fields= s|skip-chars= w|check-chars=',
  async run(tool): Promise<void> {
    const { options } = tool;
    if (options.operands.length > 1) throw new UsageError('an output file is not simulated; redirect with >');
    const [fields, skipped] = [countOption(tool, 'f', 0), countOption(tool, 's', 0)];
    const end = options.has('w') ? skipped + countOption(tool, 'w', 0) : undefined;
    const [ignoresCase, counts, showsAll] = [options.has('i'), options.has('c'), options.has('D')];
    const runs: { key: string; lines: string[] }[] = [];
    for (const line of (await tool.texts()).flatMap(linesOf)) {
      tool.io.work.spend(5);
      const rest =
        fields > 0
          ? line
              .split(/(?<=\S)(?=\s)/)
              .slice(fields)
              .join('')
          : line;
      const key = (ignoresCase ? rest.toLowerCase() : rest).slice(skipped, end);
      const last = runs.at(-1);
      if (last?.key === key) last.lines.push(line);
      else runs.push({ key, lines: [line] });
    }
    const [showsRepeated, showsSingle] = [!options.has('u'), !options.has('d') && !showsAll];
    for (const { lines } of runs.filter(({ lines }) => (lines.length > 1 ? showsRepeated : showsSingle))) {
      const count = counts ? `${String(lines.length).padStart(STREAM_COLUMN)} ` : '';
      tool.output.write(count + joinLines(showsAll ? lines : lines.slice(0, 1)));
    }
  },
});
