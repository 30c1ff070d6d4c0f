import { MINUTE, SECOND } from '../../../base/clock.ts';

const FIRST_DELAY = 10 * SECOND;
const LONGEST_DELAY = 10 * MINUTE;

/** The failures in a row of a Job, or of one of its indexes, each of which doubles the wait for the next Pod. */
class BackOff {
  failures = 0;
  retryAt = 0;

  noteFailure(now: number): void {
    this.retryAt = now + Math.min(FIRST_DELAY * 2 ** this.failures, LONGEST_DELAY);
    this.failures++;
  }

  noteSuccess(): void {
    this.failures = 0;
    this.retryAt = 0;
  }
}

/** Gives the back-off that a Pod of this index is under. */
export type BackOffs = (index: number) => BackOff;

export function createBackOffs(perIndex: boolean): BackOffs {
  const backOffs = new Map<number, BackOff>();
  return (index) => {
    const key = perIndex ? index : 0;
    const backOff = backOffs.get(key) ?? new BackOff();
    backOffs.set(key, backOff);
    return backOff;
  };
}
