import { createScriptTerminal } from '../../shell/script-terminal.ts';
import { createBank } from '../../trainer/bank/create-bank.ts';
import { programOf, TOOLS } from '../../trainer/coach/tools.ts';
import { ADDON_NAMES } from '../../world/addons/index.ts';
import { pacedTerminal } from '../../world/paced-terminal.ts';
import { createWorld } from '../../world/world.ts';
import { readInput } from '../input.ts';
import { readCompiledBank } from '../installation.ts';
import { platform } from '../platform.ts';

export async function runSandboxScript({ script, addons }: { script: string; addons?: boolean }): Promise<number> {
  const terminal = createScriptTerminal(await readInput(script), (text, stream) => process[stream].write(text));
  const release = platform.sandboxRelease?.();
  const world = await createWorld({ seed: 0, release, startTime: Date.now(), addons: addons ? ADDON_NAMES : [] });
  const { onFault } = platform;
  const programs = TOOLS.map((tool) => programOf(tool, { world, bank: () => createBank(readCompiledBank()) }));
  return world.openShell({ terminal: pacedTerminal(terminal, world), programs, onFault }).interact();
}
