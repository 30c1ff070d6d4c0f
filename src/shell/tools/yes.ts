import { defineTool } from './tool.ts';

const BLOCK_LENGTH = 8192;

/** Ends when its reader does, or at a limit. */
export const yes = defineTool('yes', {
  options: '',
  async run({ io, options }): Promise<void> {
    const line = `${options.operands.join(' ') || 'y'}\n`;
    const block = line.repeat(Math.ceil(BLOCK_LENGTH / line.length));
    for (;;) {
      io.out(block);
      await io.pause();
    }
  },
});
