import type { Listener } from '../../api/node-agent.ts';

/** The ports of one network namespace: a Pod's, or a node's. */
export class Ports {
  readonly #listeners = new Set<Listener>();
  readonly #watchers = new Set<() => void>();

  /** Gives a way to stop listening, or undefined where the port is taken. */
  open(listener: Listener): (() => void) | undefined {
    if (this.all().some(({ port, protocol }) => port === listener.port && protocol === listener.protocol))
      return undefined;
    this.#listeners.add(listener);
    this.announce();
    return () => {
      if (this.#listeners.delete(listener)) this.announce();
    };
  }

  /** Calls back once, when a port opens or closes, or a steady answer changes. Returns a way to stop waiting. */
  onNextChange(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  all(): Listener[] {
    return [...this.#listeners];
  }

  announce(): void {
    const watchers = [...this.#watchers];
    this.#watchers.clear();
    for (const watcher of watchers) watcher();
  }
}
