/**
 * Functions that are called in the order in which they were added. One that is removed during a round is not called any
 * more, and one that is added is called in that round. Node's EventEmitter does neither, since it calls a copy of its list.
 */
export class Listeners<Args extends unknown[] = []> {
  readonly #listeners = new Set<(...args: Args) => void>();

  /** Returns a way to stop. */
  add(listener: (...args: Args) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(...args: Args): void {
    for (const listener of this.#listeners) listener(...args);
  }
}
