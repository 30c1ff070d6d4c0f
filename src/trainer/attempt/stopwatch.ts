import type { Platform } from '../platform.ts';

/** Measures real time, which neither `sleep` nor the system clock can move. */
export class Stopwatch {
  readonly #platform: Platform;
  #since: number | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  start(): void {
    this.#since ??= this.#platform.elapsed();
  }

  /** The whole milliseconds that it has run since the last lap. */
  lap(): number {
    if (this.#since === undefined) return 0;
    const passed = Math.floor(this.#platform.elapsed() - this.#since);
    this.#since += passed;
    return passed;
  }

  /** Gives the last lap. */
  stop(): number {
    const passed = this.lap();
    this.#since = undefined;
    return passed;
  }
}
