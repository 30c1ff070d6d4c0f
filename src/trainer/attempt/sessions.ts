import type { SessionExtras } from '../../world/world.ts';
import type { ToolContext } from '../coach/tool.ts';
import { nestedSsh } from './exam-hosts.ts';
import type { Mode } from './plan.ts';
import { wordPrograms } from './words/programs.ts';
import type { ProgramEvent } from './worlds/task-world.ts';

/** What the trainer adds to a shell. A replay needs the same as there was. */
export function sessionOf(
  mode: Mode,
  isExamHost: boolean,
  context: ToolContext,
  emit: (event: ProgramEvent) => void,
): SessionExtras {
  const programs = [...wordPrograms(mode, context, emit), ...(isExamHost ? [nestedSsh] : [])];
  return { programs, coaching: mode === 'practice' };
}
