import { toBytes, toText } from '../bytes.ts';
import { defineTool } from './tool.ts';

export const cmp = defineTool('cmp', {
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
    const place = `after byte ${shorter.bytes.length}, ${shorter.bytes.at(-1) === 10 ? '' : 'in '}line ${line}`;
    if (at < 0) tool.fail(`EOF on ${shorter.path} ${shorter.bytes.length > 0 ? place : 'which is empty'}`);
    else tool.printLines([`${first.path} ${second.path} differ: byte ${at + 1}, line ${line}`]);
  },
});
