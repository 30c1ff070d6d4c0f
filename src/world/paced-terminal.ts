import { SECOND } from '../base/clock.ts';
import type { LineResult, Terminal } from '../shell/terminal.ts';
import type { World } from './world.ts';

/**
 * Lets a second pass after each command that changed the cluster, as it would while a person types the next one.
 * Timestamps count whole seconds, so without it nothing that a script makes would be older than anything else.
 */
export function pacedTerminal(terminal: Terminal, world: World): Terminal {
  let hasChanged = false;
  world.view.watch(() => {
    hasChanged = true;
  });
  return {
    ...terminal,
    async readLine(request): Promise<LineResult> {
      if (hasChanged && request.purpose === 'command') {
        await world.advanceTo(world.clock.now() + SECOND);
        hasChanged = false;
      }
      return terminal.readLine(request);
    },
  };
}
