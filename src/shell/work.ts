import { LIMITS, LimitExceeded } from '../base/limits.ts';
import { Abort } from './interpreter/signals.ts';

/** A tool looks for Ctrl-C once in this many steps. */
const STEPS_BETWEEN_LOOKS = 200_000;
/** Bytes that are only read, copied or written cost less than those that are looked at. */
const BYTES_A_STEP = 16;

export class TooMuchWork extends Abort {}

/**
 * What the tools of one command line have done since it last waited. A step is about one operation of awk. Steps are
 * counted, never timed, so that a replay stops at the same place.
 */
export class Work {
  #steps = 0;
  #nextLook = STEPS_BETWEEN_LOOKS;

  get steps(): number {
    return this.#steps;
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps <= LIMITS.toolSteps) return;
    const limit = new LimitExceeded(`${LIMITS.toolSteps / 1e6} million steps of work in one command line`);
    throw new TooMuchWork(`${limit.message}; is it endless, or its input too large?`);
  }

  spendOnBytes(count: number): void {
    this.spend(count / BYTES_A_STEP);
  }

  /** True once in a while: the caller then lets Ctrl-C in, and the next stage of its pipe run. */
  isPauseDue(): boolean {
    if (this.#steps < this.#nextLook) return false;
    this.#nextLook = this.#steps + STEPS_BETWEEN_LOOKS;
    return true;
  }

  restart(): void {
    this.#steps = 0;
    this.#nextLook = STEPS_BETWEEN_LOOKS;
  }
}
