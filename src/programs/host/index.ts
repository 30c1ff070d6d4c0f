import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';

export function hostPrograms(_context: ProgramContext): Program[] {
  return [];
}
