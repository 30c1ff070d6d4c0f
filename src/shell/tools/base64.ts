import { toBase64, toBase64Lines } from '../../base/base64.ts';
import { UsageError } from '../options.ts';
import { defineTool } from './tool.ts';

const BASE64_LINE = 76;

export const base64 = defineTool('base64', {
  options: 'd|decode w|wrap= i|ignore-garbage',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const bytes = Buffer.concat((await tool.inputs()).map((input) => input.bytes));
    if (!options.has('d')) {
      const width = Number(options.value('w') ?? BASE64_LINE);
      if (!Number.isInteger(width) || width < 0) throw new UsageError(`invalid wrap size: ‘${options.value('w')}’`);
      io.out(width === 0 ? toBase64(bytes) : toBase64Lines(bytes, width));
      return;
    }
    const text = bytes.toString().replace(options.has('i') ? /[^\w+/=]/g : /\n/g, '');
    // What comes before a stray character is still decoded.
    const sound = /^[A-Za-z0-9+/=]*/.exec(text)?.[0] ?? '';
    for (const piece of sound.match(/[^=]+/g) ?? []) io.out(Buffer.from(piece, 'base64'));
    if (sound !== text || text.length % 4 !== 0) tool.fail('invalid input');
  },
});
