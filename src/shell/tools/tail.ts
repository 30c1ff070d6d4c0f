import { SECOND } from '../../base/clock.ts';
import { linesWithEnds } from '../bytes.ts';
import { UsageError } from '../options.ts';
import type { Invocation } from '../program.ts';
import { printParts } from './head.ts';
import { AS_BYTES } from './text-streams.ts';
import { bareNumberAs, byteCount, defineTool, type ToolRun } from './tool.ts';

const OPTIONS = 'n|lines= c|bytes= f|follow F retry q|quiet|silent v|verbose s|sleep-interval=';

/** `-20f` is `-20 -f`. */
const splitFollow = (arg: string): string[] => (/^-\d+[fF]$/.test(arg) ? [arg.slice(0, -1), `-${arg.at(-1)}`] : [arg]);

/** Prints what is added to the files. One that shrinks or appears is printed from its start. */
async function follow(
  { files, out, err, follow: wait }: Invocation,
  paths: readonly string[],
  hasHeadings: boolean,
): Promise<void> {
  const sizes = new Map(paths.map((path) => [path, files.stat(path)?.size ?? 0]));
  const missing = new Set(paths.filter((path) => !files.stat(path)));
  let latest = paths.at(-1);
  while (await wait(SECOND)) {
    for (const [path, seen] of sizes) {
      const size = files.stat(path)?.size ?? 0;
      sizes.set(path, size);
      if (files.stat(path) && missing.delete(path)) err(`tail: '${path}' has appeared;  following new file\n`);
      if (size === seen || size === 0) continue;
      if (hasHeadings && path !== latest) out(`\n==> ${path} <==\n`);
      latest = path;
      out(files.readBytes(path).subarray(size > seen ? seen : 0));
    }
  }
}

/** The last lines or bytes, or with `+N` those from the Nth on. */
function endOf(tool: ToolRun, bytes: Uint8Array): Uint8Array {
  const { options } = tool;
  const given = options.value('c') ?? options.value('n') ?? '10';
  const count = byteCount(given.replace(/^[-+]/, ''));
  if (Number.isNaN(count))
    throw new UsageError(`invalid number of ${options.has('c') ? 'bytes' : 'lines'}: ‘${given}’`);
  const startIn = (length: number): number => Math.max(0, given.startsWith('+') ? count - 1 : length - count);
  if (options.has('c')) return bytes.subarray(startIn(bytes.length));
  const lines = linesWithEnds(tool.decode(bytes));
  return AS_BYTES.encode(lines.slice(startIn(lines.length)).join(''));
}

export const tail = defineTool('tail', {
  options: OPTIONS,
  encoding: AS_BYTES,
  respell: (args) =>
    bareNumberAs(
      'n',
      'ncs',
    )(args.flatMap(splitFollow)).map((arg, index) => (index === 0 ? arg.replace(/^\+\d+$/, '-n$&') : arg)),
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const paths = options.operands;
    const [, digit] = /^-(\d)/.exec(io.args[0] ?? '') ?? [];
    if (digit && paths.length > 1) throw new UsageError(`option used in invalid context -- ${digit}`);
    await printParts(tool, (bytes) => endOf(tool, bytes));
    if (paths.length === 0 || !options.has('f', 'F')) return;
    const followed = paths.filter((path) => options.has('F', 'retry') || io.files.stat(path));
    if (followed.length === 0) return tool.fail('no files remaining');
    await follow(io, followed, paths.length > 1 && !options.has('q'));
    tool.status = 0;
  },
});
