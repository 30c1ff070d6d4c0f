import { defineTool } from './tool.ts';

/** A real one never ends. This is enough for any reader that does. */
const YES_LINES = 10_000;

export const yes = defineTool('yes', {
  options: '',
  run: ({ io, options }) => io.out(`${options.operands.join(' ') || 'y'}\n`.repeat(YES_LINES)),
});
