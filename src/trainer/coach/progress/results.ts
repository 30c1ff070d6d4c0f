import { sumOf } from '../../../base/sums.ts';
import type { AttemptSummary, TaskSummary } from '../../history/summary.ts';
import { dayOfAttempt } from './days.ts';

/** A task that was tried and graded. */
export interface Result {
  task: TaskSummary;
  day: number;
  /** From 0 to 1: the share of the points, less what help and lateness take off. */
  quality: number;
}

/** What is left of a result after each kind of help. Reading a primer costs nothing. */
const KEPT_AFTER = Object.entries({ solution: 0.3, walkthrough: 0.3, takeover: 0.6, hint: 0.85, why: 0.9, map: 0.95 });
/** Taken off by degrees, and in full at twice the budget. */
const LATENESS_COST = 0.25;

export function shareOf({ score, max }: TaskSummary): number {
  return Math.min(1, Math.max(0, score / max));
}

/** Each hint tells more. The other kinds count once, however often they are used. */
function keptAfterHelp({ help }: TaskSummary): number {
  let kept = 1;
  if (help.length === 0) return kept;
  for (const [kind, factor] of KEPT_AFTER) {
    const uses = help.filter((taken) => taken === kind).length;
    kept *= factor ** (kind === 'hint' ? uses : Math.min(uses, 1));
  }
  return kept;
}

export function isUnaided(task: TaskSummary): boolean {
  return keptAfterHelp(task) === 1;
}

/** The time taken, as a multiple of the budget. */
export function paceOf(tasks: readonly TaskSummary[]): number {
  const budget = sumOf(tasks, ({ minutes }) => minutes * 60);
  return budget > 0 ? sumOf(tasks, ({ seconds }) => seconds) / budget : 0;
}

function qualityOf(task: TaskSummary): number {
  const lateness = Math.min(1, Math.max(0, paceOf([task]) - 1));
  return shareOf(task) * keptAfterHelp(task) * (1 - LATENESS_COST * lateness);
}

export function triedTasks({ tasks }: AttemptSummary): TaskSummary[] {
  return tasks.filter(({ max, tried }) => max > 0 && tried);
}

/** Oldest first, from attempts that are newest first. */
export function resultsOf(attempts: readonly AttemptSummary[]): Result[] {
  const results: Result[] = [];
  for (const attempt of attempts.toReversed()) {
    const day = dayOfAttempt(attempt);
    for (const task of triedTasks(attempt)) results.push({ task, day, quality: qualityOf(task) });
  }
  return results;
}
