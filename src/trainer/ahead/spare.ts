import { HOUR } from '../../base/clock.ts';
import { BREATH, type Platform } from '../platform.ts';

/** Its clock stands still while it waits, and should not be far behind. */
const LONGEST_WAIT = HOUR;

/** Something that is made a step at a time, between keys, in case it is needed. */
export class Spare<Made> {
  readonly startTime: number;
  /** Resolves when it is made, has failed or is dropped. */
  readonly settled: Promise<void>;
  readonly #purpose: string;
  readonly #platform: Platform;
  readonly #made: Promise<Made>;
  readonly #leisure = new AbortController();
  #isDropped = false;
  #onSettled = (): void => {};

  constructor(
    purpose: string,
    startTime: number,
    platform: Platform,
    make: (breathe: () => Promise<void>) => Promise<Made>,
  ) {
    this.startTime = startTime;
    this.#purpose = purpose;
    this.#platform = platform;
    this.settled = new Promise((resolve) => {
      this.#onSettled = resolve;
    });
    this.#made = make(() => this.#breathe());
    // Whoever takes it meets its fault, and says so.
    this.#made.then(this.#onSettled, this.#onSettled);
  }

  suits(purpose: string): boolean {
    return purpose === this.#purpose && Math.abs(this.#platform.now() - this.startTime) < LONGEST_WAIT;
  }

  /** What is left of the work is done without a break. */
  take(): Promise<Made> {
    this.#leisure.abort();
    return this.#made;
  }

  drop(): void {
    this.#isDropped = true;
    this.#onSettled();
  }

  async #breathe(): Promise<void> {
    const { signal } = this.#leisure;
    if (!signal.aborted) await this.#platform.wait(BREATH, signal);
    // Work that is never woken again is collected with its world.
    if (this.#isDropped) await new Promise(() => {});
  }
}
