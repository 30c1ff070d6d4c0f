// Tools that lay text out in columns.

import { NotSimulated } from '../../base/not-simulated.ts';
import { linesOf } from '../bytes.ts';
import { UsageError } from '../options.ts';
import { AS_BYTES } from './text-streams.ts';
import { bareNumberAs, countOption, defineTool } from './tool.ts';

const TAB_WIDTH = 8;

const column = defineTool('column', {
  options: 't|table s|separator= o|output-separator= N|table-columns=',
  async run(tool): Promise<void> {
    const { options, output } = tool;
    if (!options.has('t')) throw new NotSimulated('column without -t', 'use column -t, or paste');
    const separators = options.value('s');
    const cellsOf = (line: string): string[] =>
      separators === undefined
        ? line.trim().split(/[ \t]+/)
        : Array.from(line, (character) => (separators.includes(character) ? '\n' : character))
            .join('')
            .split('\n');
    const lines = (await tool.texts()).flatMap(linesOf).filter((line) => line.trim() !== '');
    const rows = [...options.values('N').map((names) => names.split(',')), ...lines.map(cellsOf)];
    const widths: number[] = [];
    for (const row of rows)
      for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, cell.length);
    widths[widths.length - 1] = 0;
    for (const row of rows) {
      tool.io.work.spend(2 * widths.length);
      output.write(
        `${widths.map((width, index) => (row[index] ?? '').padEnd(width)).join(options.value('o') ?? '  ')}\n`,
      );
    }
  },
});

const fold = defineTool('fold', {
  options: 'w|width= s|spaces b|bytes',
  respell: bareNumberAs('w', 'w'),
  encoding: AS_BYTES,
  run(tool): Promise<void> {
    const width = countOption(tool, 'w', 80);
    if (width === 0) throw new UsageError('invalid number of columns: ‘0’');
    const [breaksAtSpaces, tabWidth] = [tool.options.has('s'), tool.options.has('b') ? 1 : TAB_WIDTH];
    return tool.mapLines((line, ending) => {
      let [folded, start, used] = ['', 0, 0];
      for (let at = 0; at < line.length; at++) {
        used += line[at] === '\t' ? tabWidth - (used % tabWidth) : 1;
        if (used <= width || at === start) continue;
        const row = line.slice(start, at);
        const length = (breaksAtSpaces && Math.max(row.lastIndexOf(' '), row.lastIndexOf('\t')) + 1) || row.length;
        folded += `${row.slice(0, length)}\n`;
        start += length;
        [at, used] = [start - 1, 0];
      }
      return folded + line.slice(start) + ending;
    });
  },
});

export const LAYOUT_TOOLS = [column, fold];
