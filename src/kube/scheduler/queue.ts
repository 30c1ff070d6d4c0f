import { MINUTE } from '../../base/clock.ts';
import type { Pod } from '../api/generated/types.ts';
import type { Change } from '../api/view.ts';
import type { Filter } from './plugin.ts';

/** A Pod that nothing has woken is tried again after this long. */
const LONGEST_WAIT = 5 * MINUTE;

/** Pods that were turned down for the same reasons and would be woken by the same changes. */
interface Parked {
  example: Pod;
  rejectedBy: readonly Filter[];
  uids: Set<string>;
  until: number;
}

/**
 * The Pods that wait for a node, by uid. One that was turned down is parked until a change that could help it,
 * so its message can be out of date, as on a real cluster.
 */
export class SchedulingQueue {
  readonly #active = new Set<string>();
  readonly #parked = new Map<string, Parked>();
  readonly #parkedUnder = new Map<string, string>();

  get hasActive(): boolean {
    return this.#active.size > 0;
  }

  get hasParked(): boolean {
    return this.#parked.size > 0;
  }

  active(): string[] {
    return [...this.#active];
  }

  activate(uid: string): void {
    this.remove(uid);
    this.#active.add(uid);
  }

  remove(uid: string): void {
    this.#active.delete(uid);
    const key = this.#parkedUnder.get(uid) ?? '';
    const group = this.#parked.get(key);
    this.#parkedUnder.delete(uid);
    if (group?.uids.delete(uid) && group.uids.size === 0) this.#parked.delete(key);
  }

  park(pod: Pod, rejectedBy: readonly Filter[], now: number): void {
    const { uid, namespace, labels } = pod.metadata;
    this.remove(uid);
    const key = JSON.stringify([now, rejectedBy.map(({ name }) => name), namespace, labels, schedulingFacts(pod)]);
    const group = this.#parked.get(key) ?? { example: pod, rejectedBy, uids: new Set(), until: now + LONGEST_WAIT };
    group.uids.add(uid);
    this.#parked.set(key, group);
    this.#parkedUnder.set(uid, key);
  }

  wakeAfter(change: Change): void {
    this.#wake(({ example, rejectedBy }) => rejectedBy.some((filter) => filter.retryAfter(change, example)));
  }

  wakeAll(): void {
    this.#wake(() => true);
  }

  wakeOverdue(now: number): void {
    this.#wake(({ until }) => until <= now);
  }

  nextOverdue(): number | undefined {
    const [oldest] = this.#parked.values();
    return oldest?.until;
  }

  #wake(isDue: (group: Parked) => boolean): void {
    for (const group of [...this.#parked.values()].filter(isDue)) {
      for (const uid of [...group.uids]) this.activate(uid);
    }
  }
}

/** A Pod's spec without its token volume, whose random name is all that tells replicas apart. */
function schedulingFacts({ spec }: Pod): unknown {
  return {
    ...spec,
    volumes: spec.volumes?.filter(({ projected }) => !projected),
    containers: spec.containers.map(({ resources, ports }) => [resources, ports]),
    initContainers: spec.initContainers?.map(({ resources, ports, restartPolicy }) => [
      resources,
      ports,
      restartPolicy,
    ]),
  };
}
