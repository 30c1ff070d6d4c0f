import { MINUTE, SECOND } from '../../../base/clock.ts';

const FIRST_DELAY = 10 * SECOND;
const LONGEST_DELAY = 5 * MINUTE;

/** The wait after a number of failures in a row: none at first, then 10 s, doubling up to five minutes. */
export function backOff(failures: number): number {
  return failures < 1 ? 0 : Math.min(FIRST_DELAY * 2 ** (failures - 1), LONGEST_DELAY);
}
