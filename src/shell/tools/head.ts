import { toBytes, toText } from '../bytes.ts';
import { isEndless } from '../endless-devices.ts';
import { UsageError } from '../options.ts';
import { bareNumberAs, byteCount, defineTool, type ToolRun } from './tool.ts';

function firstLines(bytes: Uint8Array, count: number): string {
  const lines = toText(bytes).split(/(?<=\n)/);
  return lines.slice(0, count).join('');
}

/** Stops reading as soon as it has enough, which is what ends `kubectl logs -f | head`. */
async function copyFirstLines({ io }: ToolRun, count: number): Promise<void> {
  for (let left = count; left > 0; ) {
    const chunk = await io.stdin.readChunk();
    if (!chunk) return;
    const text = firstLines(chunk, left);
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

export const head = defineTool('head', {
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
    const inputs = await tool.inputs((name) => `cannot open '${name}' for reading`);
    for (const [index, { path, bytes }] of inputs.entries()) {
      if (hasHeadings) io.out(`${index > 0 ? '\n' : ''}==> ${path} <==\n`);
      io.out(options.has('c') ? toBytes(bytes).subarray(0, count) : firstLines(bytes, count));
    }
  },
});
