import { sumOf } from '../../base/sums.ts';
import type { Question } from '../bank/question.ts';
import { aftermathOf } from '../coach/aftermath.ts';
import { CHOICE_POINTS } from '../grader/choice.ts';
import { pointsOf } from '../grader/grade.ts';
import { tipsForTask } from '../habits/tips.ts';
import type { AttemptRecord, Ending, TaskRecord, TaskResult } from '../history/records.ts';
import { isTouched } from '../history/summary.ts';
import type { Platform } from '../platform.ts';
import { wrongHostNote } from '../review/wrong-host.ts';
import type { AttemptWorlds } from './worlds/attempt-worlds.ts';
import type { TaskWorld } from './worlds/task-world.ts';

export function pointsFor(question: Question | undefined): number {
  return question?.options ? CHOICE_POINTS : pointsOf(question?.checks ?? []);
}

/** The task as it stands. */
export function gradeTask({ stage, fault }: TaskWorld, { chosen }: Readonly<TaskRecord>): TaskResult {
  return stage?.grade(chosen) ?? { score: 0, max: 0, checks: [], fault };
}

/** A fault here costs the review one page, and must not cost the learner the result. */
function aftermathIn({ stage }: TaskWorld, platform: Platform): string | undefined {
  try {
    return stage && aftermathOf(stage.world, stage.question.summary);
  } catch (error) {
    platform.onFault?.(error);
    return undefined;
  }
}

/** Practice is judged on what was tried: the rest of a topic was only on offer. */
function tasksThatCount({ mode, current, tasks }: Readonly<AttemptRecord>): [number, TaskRecord][] {
  const all = [...tasks.entries()];
  if (mode !== 'practice') return all;
  const touched = all.filter(([, task]) => isTouched(task));
  return touched.length > 0 ? touched : all.slice(current, current + 1);
}

/** The final grading, after which the worlds are not used again. */
export async function gradeAttempt(
  record: Readonly<AttemptRecord>,
  worlds: AttemptWorlds,
  reason: Ending['reason'],
  platform: Platform,
): Promise<{ tasks: TaskRecord[]; ending: Ending }> {
  const at = new Date(platform.now()).toISOString();
  const tasks: TaskRecord[] = [];
  for (const [index, task] of tasksThatCount(record)) {
    const world = worlds.at(index);
    await world.allowGrace();
    const { solution = task.solution, options } = world.stage ?? {};
    const result = gradeTask(world, task);
    const findings = { result, aftermath: aftermathIn(world, platform), tips: tipsForTask(task, result) };
    const wrongHost = wrongHostNote(record.tasks, index);
    tasks.push({ ...task, solution, options, seconds: Math.round(task.seconds), ...findings, wrongHost });
  }
  const results = tasks.flatMap(({ result }) => (result && result.fault === undefined ? result : []));
  const [score, max] = [sumOf(results, (result) => result.score), sumOf(results, (result) => result.max)];
  return { tasks, ending: { at, reason, score, max } };
}
