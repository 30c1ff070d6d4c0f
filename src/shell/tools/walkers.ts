// just-bash's tools that walk a tree. There is one file system, so the options that keep them on it change nothing.

import type { Program } from '../program.ts';
import { callLibrary, emit } from './library.ts';
import { defineTool } from './tool.ts';

const du = defineTool('du', {
  options: 'a|all c|total h|human-readable s|summarize d|max-depth= k x|one-file-system',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const args = [
      ...[...'achs'].filter((letter) => options.has(letter)).map((letter) => `-${letter}`),
      ...options.values('d').map((depth) => `--max-depth=${depth}`),
      ...options.operands,
    ];
    const result = await callLibrary('du', args, io);
    // The library doubles the slash after a folder that ends in one.
    const stdout = Buffer.from(result.stdout.toString().replaceAll('//', '/'));
    tool.status = emit({ ...result, stdout }, io);
  },
});

const find: Program = {
  name: 'find',
  async run(io): Promise<number> {
    const args = io.args.filter((arg) => arg !== '-xdev' && arg !== '-mount');
    return emit(await callLibrary('find', args, io), io);
  },
};

export const WALKING_TOOLS = [du, find];
