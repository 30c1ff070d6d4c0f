import { CronExpressionParser } from 'cron-parser';
import { SECOND } from '../../../base/clock.ts';
import { parseDuration } from '../../../base/duration.ts';
import type { CronJobSpec } from '../../api/generated/types.ts';

export interface Runs {
  /** The latest time that has come since `since`. Earlier ones that were missed are not made up for. */
  due: number | undefined;
  next: number;
  /** About how many times have come since `since`. */
  missed: number;
}

function everyInterval(text: string, since: number, now: number): Runs {
  const interval = Math.max(Math.floor((parseDuration(text) ?? 0) / SECOND), 1) * SECOND;
  const latest = now - ((now - since) % interval);
  return { due: latest > since ? latest : undefined, next: latest + interval, missed: (latest - since) / interval };
}

/** Nothing for a schedule that names no real day, such as the 30th of February. */
export function runsOf({ schedule, timeZone = 'UTC' }: CronJobSpec, since: number, now: number): Runs | undefined {
  if (schedule.startsWith('@every ')) return everyInterval(schedule.slice('@every '.length), since, now);
  const expression = schedule.trim().replace('@midnight', '@daily').replaceAll('?', '*');
  try {
    const times = CronExpressionParser.parse(expression, { currentDate: now, tz: timeZone });
    const next = times.next().getTime();
    const latest = times.prev().getTime();
    return { due: latest > since ? latest : undefined, next, missed: (latest - since) / (next - latest) };
  } catch {
    return undefined;
  }
}
