import { MINUTE, SECOND } from '../../base/clock.ts';
import type { Invocation } from '../../shell/program.ts';

/** How far a wait without a timeout jumps the clock, before it goes on in real time as a watch does. */
const UNBOUNDED_JUMP = MINUTE;

/** The time that a command is willing to wait, counted from when this is made. */
export class Patience {
  readonly #io: Invocation;
  readonly #start: number;
  readonly #timeout: number | undefined;

  /** Without a timeout, it waits until Ctrl-C. */
  constructor(io: Invocation, timeout: number | undefined) {
    this.#io = io;
    this.#start = io.now();
    this.#timeout = timeout;
  }

  /** Lets some time pass. False once there is none left. */
  async pause(milliseconds: number): Promise<boolean> {
    const waited = this.#io.now() - this.#start;
    if (this.#timeout === undefined && waited >= UNBOUNDED_JUMP) return this.#io.follow(milliseconds);
    const step = Math.min(milliseconds, (this.#timeout ?? Number.POSITIVE_INFINITY) - waited);
    if (step > 0) await this.#io.sleep(step);
    return step > 0;
  }

  /** Whether it came true in time. The steps grow with the wait, so that a timeout of hours takes few of them. */
  async until(isMet: () => boolean): Promise<boolean> {
    await this.#io.settle();
    while (!isMet()) {
      const seconds = Math.ceil((this.#io.now() - this.#start + 1) / MINUTE);
      if (!(await this.pause(this.#timeout === undefined ? SECOND : seconds * SECOND))) return false;
    }
    return true;
  }
}
