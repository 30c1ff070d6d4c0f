import { Listeners } from '../../base/listeners.ts';

/** Holds a state that is worked out when it is asked for, and tells listeners once of each burst of changes. */
export class Announcer<State> {
  readonly #compute: () => State;
  readonly #listeners = new Listeners();
  #state: State | undefined;
  #isDue = false;

  constructor(compute: () => State) {
    this.#compute = compute;
  }

  state(): State {
    this.#state ??= this.#compute();
    return this.#state;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  changed(): void {
    this.#state = undefined;
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#listeners.notify();
    });
  }

  until(holds: (state: State) => boolean): Promise<void> {
    if (holds(this.state())) return Promise.resolve();
    return new Promise((resolve) => {
      const stop = this.subscribe(() => {
        if (!holds(this.state())) return;
        stop();
        resolve();
      });
    });
  }
}
