import { sumOf } from '../../base/sums.ts';
import type { Curriculum, Domain } from '../bank/bank.ts';
import { type AttemptSummary, PASS_PERCENT, type TaskSummary } from '../history/summary.ts';

export interface Score {
  score: number;
  max: number;
}

/** `ungraded` is a task that was left out for a fault of the trainer. */
export type Outcome = 'solved' | 'partly' | 'failed' | 'ungraded';

export function outcomeOf({ score, max }: Score): Outcome {
  if (max === 0) return 'ungraded';
  if (score >= max) return 'solved';
  return score > 0 ? 'partly' : 'failed';
}

export function lostPoints({ score, max }: Score): boolean {
  return score < max;
}

/** Rounded down, so that a score just short of the pass mark never reads as a pass. */
export function percentOf({ score, max }: Score): number {
  return max === 0 ? 0 : Math.floor((100 * score) / max + 1e-9);
}

export function reachesPassMark(score: Score): boolean {
  return percentOf(score) >= PASS_PERCENT;
}

function totalOf(tasks: readonly Score[]): Score {
  return {
    score: sumOf(tasks, (task) => task.score),
    max: sumOf(tasks, (task) => task.max),
  };
}

export function scoreByDomain(tasks: readonly TaskSummary[], { domains }: Curriculum): (Score & { domain: Domain })[] {
  return domains
    .map((domain) => ({ domain, ...totalOf(tasks.filter((task) => task.domain === domain.id)) }))
    .filter(({ max }) => max > 0);
}

/** The topics in which points were lost, the costliest first. */
export function costliestTopics(tasks: readonly TaskSummary[]): { topic: string; lost: number }[] {
  const lostIn = new Map<string, number>();
  for (const { topic, score, max } of tasks.filter(lostPoints))
    lostIn.set(topic, (lostIn.get(topic) ?? 0) + max - score);
  return [...lostIn].map(([topic, lost]) => ({ topic, lost })).sort((a, b) => b.lost - a.lost);
}

/** The best result so far of each question that has been graded, by its id. */
export function bestResults(attempts: readonly AttemptSummary[]): Map<string, Score> {
  const best = new Map<string, Score>();
  for (const task of attempts.flatMap((attempt) => attempt.tasks)) {
    const before = best.get(task.id);
    if (task.max > 0 && (!before || percentOf(task) > percentOf(before))) best.set(task.id, task);
  }
  return best;
}

export function isSolved(result: Score | undefined): boolean {
  return result !== undefined && outcomeOf(result) === 'solved';
}
