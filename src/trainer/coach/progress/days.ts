import { DAY } from '../../../base/clock.ts';
import type { AttemptSummary } from '../../history/summary.ts';

/** The number of a moment's day in the learner's time zone, so that days can be compared and subtracted. */
export function dayOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
}

export function dayOfAttempt({ startedAt }: AttemptSummary): number {
  return dayOf(Date.parse(startedAt));
}

/** As `2026-03-02`. */
export function formatDay(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function daysAgo(days: number): string {
  if (days <= 0) return 'today';
  return days === 1 ? 'yesterday' : `${days} days ago`;
}
