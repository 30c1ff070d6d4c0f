// Tools that walk two sorted files side by side.

import { compareText } from '../../base/text.ts';
import { linesOf } from '../bytes.ts';
import { UsageError } from '../options.ts';
import { countOption, defineTool, misuse, type ToolRun } from './tool.ts';

async function twoFiles(tool: ToolRun): Promise<string[][]> {
  const { operands } = tool.options;
  if (operands.length > 2) throw misuse(tool.io.name, `extra operand ‘${operands[2]}’`);
  if (operands.length < 2) throw misuse(tool.io.name, `missing operand${operands[0] ? ` after ‘${operands[0]}’` : ''}`);
  const texts = await tool.texts();
  return tool.status === 0 ? texts.map(linesOf) : [];
}

/** Which of two keys goes first; a file that has ended goes last. */
function orderOf(left: string | undefined, right: string | undefined): number {
  if (left === undefined || right === undefined) return left === undefined ? 1 : -1;
  return compareText(left, right);
}

const isOutOfOrder = (keys: readonly string[], at: number): boolean =>
  at > 0 && at < keys.length && orderOf(keys[at - 1], keys[at]) > 0;

const comm = defineTool('comm', {
  options: '1 2 3',
  async run(tool): Promise<void> {
    const [left = [], right = []] = await twoFiles(tool);
    const shown = ['1', '2', '3'].filter((column) => !tool.options.has(column));
    const unsorted = new Set<number>();
    let hasUnpaired = false;
    for (let [i, j] = [0, 0]; i < left.length || j < right.length; ) {
      const order = orderOf(left[i], right[j]);
      const tabs = shown.indexOf('132'.charAt(Math.sign(order) + 1));
      if (tabs >= 0) tool.output.write(`${'\t'.repeat(tabs)}${order > 0 ? right[j] : left[i]}\n`);
      hasUnpaired ||= order !== 0;
      if (order <= 0) i++;
      if (order >= 0) j++;
      for (const [file, isWrong] of [isOutOfOrder(left, i), isOutOfOrder(right, j)].entries()) {
        if (!hasUnpaired || !isWrong || unsorted.has(file)) continue;
        unsorted.add(file);
        tool.warn(`file ${file + 1} is not in sorted order`);
      }
    }
    if (unsorted.size > 0) tool.fail('input is not in sorted order');
  },
});

const join = defineTool('join', {
  options: '1= 2= j= t= a= v= i|ignore-case',
  async run(tool): Promise<void> {
    const { options, io, output } = tool;
    const separator = options.value('t');
    const [left = [], right = []] = (await twoFiles(tool)).map((lines, file) => {
      const at = countOption(tool, options.has('j') ? 'j' : String(file + 1), 1) - 1;
      if (at < 0) throw new UsageError('invalid field number: ‘0’');
      return lines.map((line) => {
        const fields = separator ? line.split(separator) : line.trim().split(/[ \t]+/);
        const [shown = ''] = fields.splice(at, 1);
        return { key: options.has('i') ? shown.toLowerCase() : shown, shown, fields };
      });
    });
    const print = (...cells: string[]): void => {
      io.work.spend(5);
      output.write(`${cells.join(separator ?? ' ')}\n`);
    };
    const unpaired = [...options.values('a'), ...options.values('v')];
    let hasUnpaired = false;
    for (let [i, j] = [0, 0]; i < left.length || j < right.length; ) {
      const order = orderOf(left[i]?.key, right[j]?.key);
      const row = order > 0 ? right[j++] : left[i++];
      if (!row) break;
      hasUnpaired ||= order !== 0;
      if (order !== 0 && unpaired.includes(order > 0 ? '2' : '1')) print(row.shown, ...row.fields);
      let end = j;
      for (; order === 0 && right[end]?.key === row.key; end++) {
        io.work.spend(1);
        if (!options.has('v')) print(row.shown, ...row.fields, ...(right[end]?.fields ?? []));
      }
      if (order === 0 && left[i]?.key !== row.key) j = end;
    }
    const isUnsorted = [left, right]
      .map((rows) => rows.map(({ key }) => key))
      .some((keys) => keys.some((_, at) => isOutOfOrder(keys, at)));
    if (hasUnpaired && isUnsorted) tool.fail('input is not in sorted order');
  },
});

export const PAIRING_TOOLS = [comm, join];
