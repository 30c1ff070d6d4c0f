import type { Clock } from '../../base/clock.ts';
import { Listeners } from '../../base/listeners.ts';

/**
 * Which kubelets are renewing their Leases. Only the start and the end of a run of heartbeats are noted, so that an
 * idle hour costs nothing.
 */
export class Heartbeats {
  readonly #clock: Clock;
  readonly #beating = new Set<string>();
  readonly #stoppedAt = new Map<string, number>();
  readonly #listeners = new Listeners<[nodeName: string]>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  resume(nodeName: string): void {
    if (this.#beating.has(nodeName)) return;
    this.#beating.add(nodeName);
    this.#listeners.notify(nodeName);
  }

  stop(nodeName: string): void {
    if (!this.#beating.delete(nodeName)) return;
    this.#stoppedAt.set(nodeName, this.#clock.now());
    this.#listeners.notify(nodeName);
  }

  /** The time of the last heartbeat, 0 where there never was one; nothing while they go on. */
  silentSince(nodeName: string): number | undefined {
    return this.#beating.has(nodeName) ? undefined : (this.#stoppedAt.get(nodeName) ?? 0);
  }

  watch(listener: (nodeName: string) => void): void {
    this.#listeners.add(listener);
  }
}
