import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { ps } from './processes.ts';

/** What a container has beyond the shell's own tools. */
export function containerPrograms({ place }: ProgramContext): Program[] {
  return place.kind === 'container' ? [ps(place.container)] : [];
}
