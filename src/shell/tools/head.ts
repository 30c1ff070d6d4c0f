import { linesWithEnds } from '../bytes.ts';
import { isEndless } from '../endless-devices.ts';
import { isFolder } from '../files.ts';
import { UsageError } from '../options.ts';
import { AS_BYTES } from './text-streams.ts';
import { bareNumberAs, byteCount, defineTool, type ToolRun } from './tool.ts';

/** A negative count leaves that many out at the end. */
function startOf(tool: ToolRun, bytes: Uint8Array, count: number): Uint8Array {
  if (tool.options.has('c')) return bytes.subarray(0, count);
  if (count < 0) return AS_BYTES.encode(linesWithEnds(tool.decode(bytes)).slice(0, count).join(''));
  let end = 0;
  for (let line = 0; line < count && end < bytes.length; line++) end = bytes.indexOf(10, end) + 1 || bytes.length;
  return bytes.subarray(0, end);
}

/** Stops reading as soon as it has enough, which is what ends `kubectl logs -f | head`. */
async function copyStart(tool: ToolRun, count: number): Promise<void> {
  for (let left = count; left > 0; ) {
    const chunk = await tool.io.stdin.readChunk();
    if (!chunk) return;
    const start = startOf(tool, chunk, left);
    tool.io.out(start);
    left -= tool.options.has('c') ? start.length : tool.decode(start).split('\n').length - 1;
  }
}

/** A part of each input, under headings where there are several. */
export async function printParts(tool: ToolRun, partOf: (bytes: Uint8Array) => Uint8Array): Promise<void> {
  const { options, io } = tool;
  const hasHeadings = options.has('v') || (options.operands.length > 1 && !options.has('q'));
  const inputs = await tool.inputs((path) =>
    isFolder(io.files, path) ? `error reading '${path}'` : `cannot open '${path}' for reading`,
  );
  for (const [index, { path, bytes }] of inputs.entries()) {
    if (hasHeadings) io.out(`${index > 0 ? '\n' : ''}==> ${path === '-' ? 'standard input' : path} <==\n`);
    io.out(partOf(bytes));
  }
}

function copyEndless({ io }: ToolRun, device: string, count: number): void {
  for (let left = count; left > 0; ) {
    const bytes = io.files.readBytes(device).subarray(0, left);
    io.out(bytes);
    left -= bytes.length;
  }
}

export const head = defineTool('head', {
  options: 'n|lines= c|bytes= q|quiet v|verbose',
  encoding: AS_BYTES,
  respell: bareNumberAs('n', 'nc'),
  async run(tool): Promise<void> {
    const { options } = tool;
    const given = options.value('c') ?? options.value('n') ?? '10';
    const count = byteCount(given);
    if (Number.isNaN(count))
      throw new UsageError(`invalid number of ${options.has('c') ? 'bytes' : 'lines'}: ‘${given}’`);
    if (options.operands.length === 0 && !options.has('v') && count >= 0) return copyStart(tool, count);
    const [first = ''] = options.operands;
    if (options.has('c') && isEndless(first)) return copyEndless(tool, first, count);
    return printParts(tool, (bytes) => startOf(tool, bytes, count));
  },
});
