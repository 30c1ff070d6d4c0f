import { globalFlagsHelp } from '../help.ts';
import { defineCommand } from '../session.ts';

export const options = defineCommand({
  name: 'options',
  summary: 'List the options that every command takes',
  run({ io, release }): void {
    io.out(globalFlagsHelp(release));
  },
});
