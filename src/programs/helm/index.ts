import type { Program } from '../../shell/program.ts';
import { completeCommandLine } from '../command-line/complete.ts';
import type { ProgramContext } from '../context.ts';

let loaded: typeof import('./helm.ts') | undefined;

/** Helm is large and most scripts never run it. Tab cannot wait for it, so a front end loads it ahead. */
export async function loadHelm(): Promise<typeof import('./helm.ts')> {
  loaded ??= await import('./helm.ts');
  return loaded;
}

export function createHelm(context: ProgramContext): Program {
  return {
    name: 'helm',
    run: async (io) => (await loadHelm()).runHelm(context, io),
    complete: (request) => loaded && completeCommandLine(loaded.HELM, request, () => undefined),
  };
}
