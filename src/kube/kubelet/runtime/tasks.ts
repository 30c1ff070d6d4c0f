import type { Clock, Timer } from '../../../base/clock.ts';
import type { Time } from '../../../shell/program.ts';

/** Even `sleep 0` lets time pass, so that a loop around it cannot hold the clock. */
const SHORTEST_SLEEP = 1;

/** A script that runs until it has to wait, and is then parked. */
export interface Task extends Time {
  /** Parks until the function handed to `subscribe` is called. What `subscribe` returns undoes the subscription. */
  park<T>(subscribe: (wake: (value: T) => void) => () => void): Promise<T>;
  /** Ends its sleep early. */
  rouse(): void;
  /** It is never woken again. */
  kill(): void;
}

/** Keeps count of the scripts that are busy, so that the clock moves only when all of them wait. */
export class Tasks {
  readonly #clock: Clock;
  readonly #faults: unknown[] = [];
  readonly #busy = new Set<Task>();
  #deferred: (() => void)[] = [];
  #waiting: (() => void)[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  start(body: (task: Task) => Promise<void>): Task {
    const task = this.#createTask();
    this.#busy.add(task);
    void Promise.resolve(task)
      .then(body)
      .catch((error) => this.noteFault(error))
      .finally(() => task.kill());
    return task;
  }

  /** Runs an action at this instant, once the scripts have had their turn. */
  defer(action: () => void): void {
    this.#deferred.push(action);
  }

  /** A fault of the trainer's own in a script or an action is thrown to whoever waits for the world to settle. */
  noteFault(error: unknown): void {
    this.#faults.push(error);
  }

  #isIdle(): boolean {
    return this.#busy.size === 0 && this.#deferred.length === 0;
  }

  async idle(): Promise<void> {
    while (!this.#isIdle()) {
      if (this.#busy.size > 0) await new Promise<void>((resolve) => this.#waiting.push(resolve));
      else this.#runDeferred();
    }
    if (this.#faults.length > 0) throw this.#faults.splice(0)[0];
  }

  #runDeferred(): void {
    const actions = this.#deferred;
    this.#deferred = [];
    for (const action of actions) {
      try {
        action();
      } catch (error) {
        this.noteFault(error);
      }
    }
  }

  #rest(task: Task): void {
    this.#busy.delete(task);
    if (this.#busy.size > 0) return;
    const waiting = this.#waiting;
    this.#waiting = [];
    for (const resolve of waiting) resolve();
  }

  #createTask(): Task {
    const subscriptions = new Set<() => void>();
    let killed = false;
    let endSleep: (() => void) | undefined;
    const task: Task = {
      now: () => this.#clock.now(),
      settle: async () => {},
      sleep: (milliseconds) =>
        task.park<void>((wake) => {
          endSleep = wake;
          const delay = Math.max(milliseconds, SHORTEST_SLEEP);
          const timer: Timer | undefined = Number.isFinite(delay) ? this.#clock.after(delay, wake) : undefined;
          return () => timer?.cancel();
        }),
      park: (subscribe) =>
        new Promise((resolve) => {
          if (killed) return;
          const unsubscribe = subscribe((value) => {
            if (!subscriptions.delete(unsubscribe)) return;
            unsubscribe();
            if (subscriptions.size === 0) this.#busy.add(task);
            resolve(value);
          });
          subscriptions.add(unsubscribe);
          this.#rest(task);
        }),
      rouse: () => endSleep?.(),
      kill: () => {
        killed = true;
        for (const unsubscribe of subscriptions) unsubscribe();
        subscriptions.clear();
        this.#rest(task);
      },
    };
    return task;
  }
}
