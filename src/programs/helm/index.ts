import type { Program } from '../../shell/program.ts';
import { completeCommandLine } from '../command-line/complete.ts';
import type { ProgramContext } from '../context.ts';
import { HELM, runHelm } from './helm.ts';

export function createHelm(context: ProgramContext): Program {
  return {
    name: 'helm',
    run: (io) => runHelm(context, io),
    complete: (request) => completeCommandLine(HELM, request, () => undefined),
  };
}
