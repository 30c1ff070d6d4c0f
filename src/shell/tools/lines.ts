import { sum } from '../../base/sums.ts';
import { linesOf, toBytes, toText } from '../bytes.ts';
import { isEndless } from '../endless-devices.ts';
import { UsageError } from '../options.ts';
import { bareNumberAs, byteCount, defineTool, type ToolRun } from './tool.ts';

const STREAM_COLUMN = 7;

const COUNTERS: Readonly<Record<string, (bytes: Uint8Array) => number>> = {
  l: (bytes) => toText(bytes).split('\n').length - 1,
  w: (bytes) => toText(bytes).match(/\S+/g)?.length ?? 0,
  m: (bytes) => [...toText(bytes)].length,
  c: (bytes) => bytes.length,
};

const wc = defineTool('wc', {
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

const uniq = defineTool('uniq', {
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

/** Stops reading as soon as it has enough, which is what ends `kubectl logs -f | head`. */
async function copyFirstLines({ io }: ToolRun, count: number): Promise<void> {
  for (let left = count; left > 0; ) {
    const chunk = await io.stdin.readChunk();
    if (!chunk) return;
    const text = toText(chunk)
      .split(/(?<=\n)/)
      .slice(0, left)
      .join('');
    io.out(text);
    left -= text.split('\n').length - 1;
  }
}

function copyEndless({ io }: ToolRun, device: string, count: number): void {
  for (let left = count; left > 0; ) {
    const bytes = io.files.readBytes(device).subarray(0, left);
    io.out(bytes);
    left -= bytes.length;
  }
}

const head = defineTool('head', {
  options: 'n|lines= c|bytes= q|quiet v|verbose',
  respell: bareNumberAs('n', 'nc'),
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const given = options.value('c') ?? options.value('n') ?? '10';
    const count = byteCount(given);
    if (Number.isNaN(count))
      throw new UsageError(`invalid number of ${options.has('c') ? 'bytes' : 'lines'}: ‘${given}’`);
    if (options.operands.length === 0 && !options.has('c') && count >= 0) return copyFirstLines(tool, count);
    const [first = ''] = options.operands;
    if (options.has('c') && isEndless(first)) return copyEndless(tool, first, count);
    const hasHeadings = options.has('v') || (options.operands.length > 1 && !options.has('q'));
    for (const [index, { path, bytes }] of (
      await tool.inputs((name) => `cannot open '${name}' for reading`)
    ).entries()) {
      if (hasHeadings) io.out(`${index > 0 ? '\n' : ''}==> ${path} <==\n`);
      io.out(
        options.has('c')
          ? toBytes(bytes).subarray(0, count)
          : toText(bytes)
              .split(/(?<=\n)/)
              .slice(0, count)
              .join(''),
      );
    }
  },
});

const cmp = defineTool('cmp', {
  options: 's|silent|quiet',
  async run(tool): Promise<void> {
    const [first, second] = await tool.inputs();
    tool.status = 2;
    if (!first || !second) return;
    tool.status = Number(!toBytes(first.bytes).equals(second.bytes));
    if (tool.status === 0 || tool.options.has('s')) return;
    const [shorter, longer] = first.bytes.length <= second.bytes.length ? [first, second] : [second, first];
    const at = shorter.bytes.findIndex((byte, index) => byte !== longer.bytes[index]);
    const line = toText(shorter.bytes.subarray(0, at)).split('\n').length;
    if (at < 0) tool.fail(`EOF on ${shorter.path} after byte ${shorter.bytes.length}`);
    else tool.printLines([`${first.path} ${second.path} differ: byte ${at + 1}, line ${line}`]);
  },
});

const envsubst = defineTool('envsubst', {
  options: '',
  async run({ io, options }): Promise<void> {
    const variable = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
    const listed = options.operands[0]?.match(/\w+/g);
    const substitute = (written: string, bare = '', braced = ''): string => {
      const name = bare || braced;
      if (listed && !listed.includes(name)) return written;
      return Object.hasOwn(io.env, name) ? (io.env[name] ?? '') : '';
    };
    io.out((await io.stdin.read()).replace(variable, substitute));
  },
});

/** A real one never ends. This is enough for any reader that does. */
const YES_LINES = 10_000;

const yes = defineTool('yes', {
  options: '',
  run: ({ io, options }) => io.out(`${options.operands.join(' ') || 'y'}\n`.repeat(YES_LINES)),
});

export const LINE_TOOLS = [wc, uniq, head, cmp, envsubst, yes];
