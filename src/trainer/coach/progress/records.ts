import type { AttemptSummary } from '../../history/summary.ts';
import { isSolved, percentOf } from '../../review/scores.ts';
import { dayOfAttempt, formatDay } from './days.ts';
import { isUnaided, paceOf, type Result, triedTasks } from './results.ts';

export interface TrendPoint {
  startedAt: string;
  percent: number;
  /** The time taken, in percent of the budget. */
  pace: number;
}

export interface BestTime {
  id: string;
  title: string;
  seconds: number;
  budgetSeconds: number;
  date: string;
}

export interface Streak {
  /** Days in a row with a finished attempt, up to today or, while today is still open, yesterday. */
  current: number;
  longest: number;
}

const TREND_LENGTH = 60;

/** The latest attempts, oldest first. */
export function trendOf(attempts: readonly AttemptSummary[]): TrendPoint[] {
  const latest = attempts.filter((attempt) => triedTasks(attempt).length > 0).slice(0, TREND_LENGTH);
  return latest.reverse().map((attempt) => ({
    startedAt: attempt.startedAt,
    percent: percentOf(attempt),
    pace: Math.round(100 * paceOf(triedTasks(attempt))),
  }));
}

/** Of each hands-on task that was solved without help, the furthest below its budget first. */
export function bestTimesOf(results: readonly Result[]): BestTime[] {
  const best = new Map<string, Result>();
  for (const result of results) {
    const { task } = result;
    const isRecord = task.seconds < (best.get(task.id)?.task.seconds ?? Number.POSITIVE_INFINITY);
    if (isRecord && task.kind === 'task' && isSolved(task) && isUnaided(task)) best.set(task.id, result);
  }
  return [...best.values()]
    .sort((a, b) => paceOf([a.task]) - paceOf([b.task]))
    .map(({ task: { id, title, seconds, minutes }, day }) => ({
      id,
      title,
      seconds,
      budgetSeconds: minutes * 60,
      date: formatDay(day),
    }));
}

export function streakOf(attempts: readonly AttemptSummary[], today: number): Streak {
  const days = new Set(attempts.map(dayOfAttempt));
  const runUpTo = (day: number): number => {
    let length = 0;
    while (days.has(day - length)) length++;
    return length;
  };
  const lastDays = [...days].filter((day) => !days.has(day + 1));
  return { current: runUpTo(today) || runUpTo(today - 1), longest: Math.max(0, ...lastDays.map(runUpTo)) };
}
