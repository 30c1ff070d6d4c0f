import { createScriptTerminal } from '../../shell/script-terminal.ts';
import { ADDON_NAMES } from '../../world/addons/index.ts';
import { createWorld } from '../../world/world.ts';
import { readInput } from '../input.ts';

export async function runSandboxScript({ script, addons }: { script: string; addons?: boolean }): Promise<number> {
  const terminal = createScriptTerminal(await readInput(script), (text, stream) => process[stream].write(text));
  const world = await createWorld({ seed: 0, startTime: Date.now(), addons: addons ? ADDON_NAMES : [] });
  const onFault = process.env.CKA_TRAINER_DEBUG ? console.error : undefined;
  return world.openShell({ terminal, onFault }).interact();
}
