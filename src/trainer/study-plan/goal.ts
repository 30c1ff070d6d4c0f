import * as z from 'zod/mini';
import { DAY } from '../../base/clock.ts';
import { formatDay } from '../coach/progress/days.ts';
import { RequestError } from '../errors.ts';
import type { Setting } from '../history/settings.ts';

export const DEFAULT_MINUTES = 60;
const LEAST_MINUTES = 10;
const MOST_MINUTES = 12 * 60;
const MOST_DAYS = 2 * 365;

/** What a plan is made for. */
export interface Goal {
  /** As `2026-03-02`. */
  examDate: string;
  /** Of study, each day. */
  minutes: number;
}

export const GOAL: Setting<Goal | undefined> = {
  name: 'goal',
  schema: z.object({ examDate: z.iso.date(), minutes: z.number().check(z.gte(LEAST_MINUTES)) }),
  initial: undefined,
};

export function dayOfDate(date: string): number {
  return Date.parse(date) / DAY;
}

/** Gives it as `2026-03-02`. Throws a RequestError that says what is wrong with it. */
export function parseExamDate(text: string, today: number): string {
  const typed = text.trim();
  const [, year, month, day] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed) ?? [];
  if (!year || !month || !day) {
    const isUnclear = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}$/.test(typed);
    const why = isUnclear
      ? 'is unclear, since countries put the day and the month in different orders'
      : 'is not a date';
    throw new RequestError(`"${typed}" ${why}; write it as YYYY-MM-DD, such as ${formatDay(today + 30)}`);
  }
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (!z.iso.date().safeParse(date).success) throw new RequestError(`the calendar has no ${date}; it is YYYY-MM-DD`);
  const daysLeft = dayOfDate(date) - today;
  if (daysLeft < 0) throw new RequestError(`the exam date ${date} is in the past; today is ${formatDay(today)}`);
  if (daysLeft > MOST_DAYS) throw new RequestError(`the exam date ${date} is over two years away; check the year`);
  return date;
}

export function parseDailyMinutes(text: string): number {
  const minutes = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (minutes >= LEAST_MINUTES && minutes <= MOST_MINUTES) return minutes;
  throw new RequestError(`the minutes a day must be a whole number from ${LEAST_MINUTES} to ${MOST_MINUTES}`);
}
