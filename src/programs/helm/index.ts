import type { Program } from '../../shell/program.ts';
import { completeCommandLine } from '../command-line/complete.ts';
import type { ProgramContext } from '../context.ts';

/** Helm is large and most tasks never run it, so it is loaded on first use. Tab knows its commands from then on. */
export function createHelm(context: ProgramContext): Program {
  let loaded: typeof import('./helm.ts') | undefined;
  return {
    name: 'helm',
    async run(io): Promise<number> {
      loaded ??= await import('./helm.ts');
      return loaded.runHelm(context, io);
    },
    complete: (request) => loaded && completeCommandLine(loaded.HELM, request, () => undefined),
  };
}
