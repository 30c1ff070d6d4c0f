import type { AttemptRecord, Ending, TaskRecord } from '../history/records.ts';
import type { TaskSession } from './task-session.ts';

/** Practice is judged on what was tried: the rest of a topic was only on offer. */
function tasksThatCount({ mode, current }: AttemptRecord, tasks: readonly TaskSession[]): readonly TaskSession[] {
  if (mode !== 'practice') return tasks;
  const touched = tasks.filter(({ isTouched }) => isTouched);
  return touched.length > 0 ? touched : tasks.slice(current, current + 1);
}

/** Grades the tasks, and gives the fields that make an attempt a finished one. */
export async function gradeAttempt(
  record: AttemptRecord,
  tasks: readonly TaskSession[],
  ending: Pick<Ending, 'at' | 'reason'>,
): Promise<Partial<AttemptRecord>> {
  const graded: TaskRecord[] = [];
  const total = { score: 0, max: 0 };
  for (const task of tasksThatCount(record, tasks)) {
    const result = await task.finish();
    const seconds = Math.round(task.record.seconds);
    graded.push({ ...task.record, seconds, journal: undefined, result, aftermath: task.aftermath() });
    if (result.fault !== undefined) continue;
    total.score += result.score;
    total.max += result.max;
  }
  return { tasks: graded, current: 0, seconds: Math.round(record.seconds), ending: { ...ending, ...total } };
}
