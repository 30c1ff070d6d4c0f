import { Memo } from './memo.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;

export interface Timer {
  cancel(): void;
}

interface Pending {
  time: number;
  action: (() => void) | undefined;
}

/** Virtual time, in milliseconds since the epoch. It moves only when it is stepped. */
export class Clock {
  #now: number;
  /** Latest first, so that the next timer is popped from the end; equal times fire in the order set. */
  readonly #pending: Pending[] = [];

  constructor(start: number) {
    this.#now = start;
  }

  now(): number {
    return this.#now;
  }

  /** The present as Kubernetes writes it. */
  timestamp(): string {
    return timestampOf(this.#now);
  }

  at(time: number, action: () => void): Timer {
    const entry: Pending = { time: Math.max(time, this.#now), action };
    this.#pending.splice(this.#placeFor(entry.time), 0, entry);
    return {
      cancel: (): void => {
        entry.action = undefined;
      },
    };
  }

  after(delay: number, action: () => void): Timer {
    return this.at(this.#now + delay, action);
  }

  /** Jumps ahead as a computer that was asleep does: what fell due on the way is due now, and happens once. */
  skipTo(time: number): void {
    this.#now = Math.max(this.#now, time);
    for (const entry of this.#pending) entry.time = Math.max(entry.time, this.#now);
  }

  /**
   * Moves to the next instant that has timers, no later than `limit`, and fires them.
   * Where there is none, it moves to `limit` and returns false.
   */
  stepTowards(limit: number): boolean {
    while (this.#pending.length > 0 && !this.#pending.at(-1)?.action) this.#pending.pop();
    const next = this.#pending.at(-1);
    if (!next || next.time > limit) {
      this.#now = Math.max(this.#now, limit);
      return false;
    }
    this.#now = next.time;
    while (this.#pending.at(-1)?.time === this.#now) this.#pending.pop()?.action?.();
    return true;
  }

  #placeFor(time: number): number {
    let low = 0;
    let high = this.#pending.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#pending[middle]?.time ?? 0) > time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const timestamps = new Memo<string, number>(64);

/** RFC 3339 in whole seconds, such as `2026-01-02T03:04:05Z`. */
export function timestampOf(time: number): string {
  return timestamps.recall(time, () => `${new Date(time).toISOString().slice(0, -5)}Z`);
}
