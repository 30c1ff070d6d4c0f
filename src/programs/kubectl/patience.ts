import { MINUTE, SECOND } from '../../base/clock.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { Invocation } from '../../shell/program.ts';

/** How far a wait without a timeout jumps the clock, before it goes on in real time as a watch does. */
const UNBOUNDED_JUMP = MINUTE;
/** Time for what follows the end of a Pod, such as the start of the next. */
const AFTER_GRACE = 30 * SECOND;
const LONGEST_JUMP = 15 * MINUTE;

/** The time that a command is willing to wait, counted from when this is made. */
export class Patience {
  readonly #io: Invocation;
  readonly #start: number;
  readonly #timeout: number | undefined;
  readonly #view: ClusterView | undefined;
  #jumpsUntil: number;

  /** Without a timeout, it waits until Ctrl-C. With a view, the clock also jumps over the grace periods of Pods. */
  constructor(io: Invocation, timeout: number | undefined, view?: ClusterView) {
    this.#io = io;
    this.#start = io.now();
    this.#timeout = timeout;
    this.#view = view;
    this.#jumpsUntil = this.#start + UNBOUNDED_JUMP;
  }

  #mayJump(): boolean {
    const now = this.#io.now();
    const isLeaving = this.#view
      ?.list('pods')
      .some(({ metadata }) => Date.parse(metadata.deletionTimestamp ?? '') > now);
    if (isLeaving)
      this.#jumpsUntil = Math.max(this.#jumpsUntil, Math.min(now + AFTER_GRACE, this.#start + LONGEST_JUMP));
    return now < this.#jumpsUntil;
  }

  /** Lets some time pass. False once there is none left. */
  async pause(milliseconds: number): Promise<boolean> {
    const waited = this.#io.now() - this.#start;
    if (this.#timeout === undefined && !this.#mayJump()) return this.#io.follow(milliseconds);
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
