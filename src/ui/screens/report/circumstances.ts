import type { AttemptRecord } from '../../../trainer/history/records.ts';
import { clockTime } from '../../text/figures.ts';

/** How long an attempt took, and what else bears on its result. */
export function circumstancesOf({ seconds, limitSeconds, paused, ending }: AttemptRecord): string {
  return [
    `Took ${clockTime(seconds)}${limitSeconds === undefined ? '' : ` of ${clockTime(limitSeconds)}`}`,
    ...(ending?.reason === 'time' ? ['time ran out'] : []),
    ...(paused ? ['paused on the way'] : []),
  ].join(' · ');
}
