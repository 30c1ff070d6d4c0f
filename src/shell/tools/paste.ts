import { linesOf } from '../bytes.ts';
import { unescapeText } from '../escapes.ts';
import { defineTool } from './tool.ts';

export const paste = defineTool('paste', {
  options: 's|serial d|delimiters=',
  async run(tool): Promise<void> {
    const { options, io, output } = tool;
    const delimiters = [...unescapeText(options.value('d') ?? '\t')].map((character) => character.replace('\0', ''));
    const inputs = await tool.inputs();
    if (tool.status !== 0) return;
    const queues = inputs.map(({ bytes }) => linesOf(tool.decode(bytes)).reverse());
    // Each `-` takes the next line of the one standard input.
    const stdin = queues[inputs.findIndex(({ path }) => path === '-')];
    const columns = inputs.map(({ path }, index) => (path === '-' ? stdin : queues[index]) ?? []);
    const print = (cells: readonly string[]): void => {
      io.work.spend(cells.length);
      const joined = cells.map(
        (cell, index) => (index > 0 ? (delimiters[(index - 1) % delimiters.length] ?? '') : '') + cell,
      );
      output.write(`${joined.join('')}\n`);
    };
    if (options.has('s')) for (const queue of queues) print(queue.reverse());
    else while (columns.some((queue) => queue.length > 0)) print(columns.map((queue) => queue.pop() ?? ''));
  },
});
