import type { Clock } from '../base/clock.ts';
import type { ControllerManager } from '../kube/controllers/manager.ts';
import type { Time } from '../shell/program.ts';

/** A controller's step costs about this many of a timer's. */
const EVENTS_PER_CONTROLLER_STEP = 3;

/** Moves the world through time, as the learner's shell feels it: a sleep jumps ahead at once. */
export class Timeline implements Time {
  readonly #clock: Clock;
  readonly #manager: ControllerManager;
  readonly #containersIdle: () => Promise<void>;
  #instants = 0;

  constructor(clock: Clock, manager: ControllerManager, containersIdle: () => Promise<void>) {
    this.#clock = clock;
    this.#manager = manager;
    this.#containersIdle = containersIdle;
  }

  now(): number {
    return this.#clock.now();
  }

  events(): number {
    return this.#instants + EVENTS_PER_CONTROLLER_STEP * this.#manager.steps;
  }

  settle(): Promise<void> {
    return this.advanceTo(this.now());
  }

  sleep(milliseconds: number): Promise<void> {
    return this.advanceTo(this.now() + milliseconds);
  }

  /** Only timers make things happen, so many small steps leave the same world as one large one. Replay needs that. */
  async advanceTo(time: number): Promise<void> {
    for (; ; this.#instants++) {
      do {
        await this.#containersIdle();
      } while (this.#manager.run());
      if (!this.#clock.stepTowards(time)) return;
    }
  }
}
