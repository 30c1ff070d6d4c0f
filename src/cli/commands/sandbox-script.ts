import { withDownloads } from '../../shell/downloads.ts';
import { createScriptTerminal } from '../../shell/script-terminal.ts';
import { createBank } from '../../trainer/bank/create-bank.ts';
import { programOf, TOOLS } from '../../trainer/coach/tools.ts';
import { ADDON_NAMES } from '../../world/addons/index.ts';
import { pacedTerminal } from '../../world/paced-terminal.ts';
import { createWorld } from '../../world/world.ts';
import { type DownloadOptions, scriptDownloader } from '../examples/script-downloader.ts';
import { readInput } from '../input.ts';
import { readCompiledBank } from '../installation.ts';
import { platform } from '../platform.ts';

interface SandboxOptions extends DownloadOptions {
  script: string;
  addons?: boolean;
}

export async function runSandboxScript({ script, addons, ...options }: SandboxOptions): Promise<number> {
  const typed = createScriptTerminal(await readInput(script), (text, stream) => process[stream].write(text));
  const download = await scriptDownloader(options);
  const terminal = download ? withDownloads(typed, download) : typed;
  const release = platform.sandboxRelease?.();
  const world = await createWorld({ seed: 0, release, startTime: Date.now(), addons: addons ? ADDON_NAMES : [] });
  const { onFault } = platform;
  const programs = TOOLS.map((tool) => programOf(tool, { world, bank: () => createBank(readCompiledBank()) }));
  return world.openShell({ terminal: pacedTerminal(terminal, world), programs, onFault }).interact();
}
