import { NotSimulated } from '../../base/not-simulated.ts';
import { escapeByte } from '../escapes.ts';
import { countOption, defineTool } from './tool.ts';

const ROW_BYTES = 16;
const STEPS_A_BYTE = 5;

function asCharacter(byte: number): string {
  if (byte === 0) return '\\0';
  return byte === 0x5c ? '\\' : escapeByte(byte).replace(/^\\(?=\d)/, '');
}

const CELLS = new Map<string, (byte: number) => string>([
  ['c', (byte) => asCharacter(byte).padStart(4)],
  ['x1', (byte) => ` ${byte.toString(16).padStart(2, '0')}`],
  ['o1', (byte) => ` ${byte.toString(8).padStart(3, '0')}`],
  ['u1', (byte) => String(byte).padStart(4)],
]);

const ADDRESSES = new Map<string, (offset: number) => string>([
  ['o', (offset) => offset.toString(8).padStart(7, '0')],
  ['d', (offset) => String(offset).padStart(7, '0')],
  ['x', (offset) => offset.toString(16).padStart(6, '0')],
  ['n', () => ''],
]);

export const od = defineTool('od', {
  options: 'c b t|format= A|address-radix= N|read-bytes= v|output-duplicates',
  async run(tool): Promise<void> {
    const { options, io, output } = tool;
    const types = [...options.values('t'), ...options.values('c').fill('c'), ...options.values('b').fill('o1')];
    const [cell, address] = [CELLS.get(types.join()), ADDRESSES.get(options.value('A') ?? 'o')];
    if (!cell || !address) throw new NotSimulated('this format of od', 'use one of -c, -b, -tx1 and -tu1');
    const all = Buffer.concat((await tool.inputs()).map(({ bytes }) => bytes));
    const bytes = all.subarray(0, countOption(tool, 'N', all.length));
    io.work.spend(STEPS_A_BYTE * bytes.length);
    let [previous, repeats] = ['', 0];
    for (let offset = 0; offset < bytes.length; offset += ROW_BYTES) {
      const row = Array.from(bytes.subarray(offset, offset + ROW_BYTES), cell).join('');
      repeats = row === previous && !options.has('v') ? repeats + 1 : 0;
      previous = row;
      if (repeats < 2) output.write(repeats === 0 ? `${address(offset)}${row}\n` : '*\n');
    }
    if (address(0)) output.write(`${address(bytes.length)}\n`);
  },
});
