import type { Program } from '../shell/program.ts';
import { containerPrograms } from './container/index.ts';
import type { ProgramContext } from './context.ts';
import { hostPrograms } from './host/index.ts';
import { createKubectl } from './kubectl/index.ts';
import { createOpenssl } from './openssl/index.ts';

/** Every program that could run in a place. The machine's packages, or the image, decide which of them are there. */
export function programsFor(context: ProgramContext): Program[] {
  const { place } = context;
  const local =
    place.kind === 'machine' ? hostPrograms({ ...context, machine: place.machine }) : containerPrograms(context);
  return [...local, createKubectl(context), createOpenssl(context)];
}
