import { getKey } from '../../base/json.ts';
import type { Node, Pod } from '../api/generated/types.ts';
import { type Amounts, amountOf, type Demands, demandsOf, type HostPort } from './demands.ts';

/** A question about Pods. Two queries with one key must give the same answers. */
export interface PodQuery {
  key: string;
  matches(pod: Pod): boolean;
}

interface Resident {
  pod: Pod;
  demands: Demands;
}

const MAX_REMEMBERED_QUERIES = 64;

function accumulate(totals: Map<string, number>, amounts: Amounts, sign: number): void {
  for (const [resource, amount] of amounts) totals.set(resource, (totals.get(resource) ?? 0) + sign * amount);
}

function affinityKeyOf({ metadata, spec: { affinity } }: Pod): string | undefined {
  if (!affinity?.podAffinity && !affinity?.podAntiAffinity) return undefined;
  return JSON.stringify([metadata.namespace, metadata.labels, affinity.podAffinity, affinity.podAntiAffinity]);
}

/** A node with running totals of its Pods, so that judging it costs the same however many they are. */
export class NodeState {
  node: Node;
  readonly #residents = new Map<string, Resident>();
  readonly #requested = new Map<string, number>();
  readonly #assumedUse = new Map<string, number>();
  readonly #portHolders = new Set<Resident>();
  readonly #affinityGroups = new Map<string, Set<Pod>>();
  readonly #answers = new Map<string, { query: PodQuery; pods: Set<Pod> }>();

  constructor(node: Node, pods: Iterable<Pod>) {
    this.node = node;
    for (const pod of pods) this.add(pod);
  }

  get name(): string {
    return this.node.metadata.name;
  }

  get podCount(): number {
    return this.#residents.size;
  }

  label(key: string): string | undefined {
    return getKey(this.node.metadata.labels, key);
  }

  allocatable(resource: string): number {
    return amountOf(resource, getKey(this.node.status.allocatable, resource));
  }

  requested(resource: string): number {
    return this.#requested.get(resource) ?? 0;
  }

  assumedUse(resource: string): number {
    return this.#assumedUse.get(resource) ?? 0;
  }

  hostPorts(): (HostPort & { holder: Pod })[] {
    return [...this.#portHolders].flatMap(({ pod, demands }) =>
      demands.hostPorts.map((port) => ({ ...port, holder: pod })),
    );
  }

  /** The Pods that have affinity to others or against them: one example of each sort, and how many are like it. */
  podsWithAffinity(): { example: Pod; count: number }[] {
    return [...this.#affinityGroups.values()].flatMap((group) => {
      const [example] = group;
      return example ? [{ example, count: group.size }] : [];
    });
  }

  matching(query: PodQuery): ReadonlySet<Pod> {
    const known = this.#answers.get(query.key);
    if (known) return known.pods;
    if (this.#answers.size >= MAX_REMEMBERED_QUERIES) this.#answers.clear();
    const pods = new Set([...this.#residents.values()].map(({ pod }) => pod).filter(query.matches));
    this.#answers.set(query.key, { query, pods });
    return pods;
  }

  /** Adds a Pod, or replaces an earlier version of it. */
  add(pod: Pod, demands = demandsOf(pod)): void {
    this.remove(pod);
    const resident = { pod, demands };
    this.#residents.set(pod.metadata.uid, resident);
    accumulate(this.#requested, demands.requests, 1);
    accumulate(this.#assumedUse, demands.assumedUse, 1);
    if (demands.hostPorts.length > 0) this.#portHolders.add(resident);
    const key = affinityKeyOf(pod);
    if (key) this.#affinityGroups.set(key, (this.#affinityGroups.get(key) ?? new Set<Pod>()).add(pod));
    for (const { query, pods } of this.#answers.values()) {
      if (query.matches(pod)) pods.add(pod);
    }
  }

  remove({ metadata: { uid } }: Pod): void {
    const resident = this.#residents.get(uid);
    if (!resident) return;
    this.#residents.delete(uid);
    accumulate(this.#requested, resident.demands.requests, -1);
    accumulate(this.#assumedUse, resident.demands.assumedUse, -1);
    this.#portHolders.delete(resident);
    const key = affinityKeyOf(resident.pod) ?? '';
    const group = this.#affinityGroups.get(key);
    if (group?.delete(resident.pod) && group.size === 0) this.#affinityGroups.delete(key);
    for (const { pods } of this.#answers.values()) pods.delete(resident.pod);
  }

  copy(): NodeState {
    const copy = new NodeState(this.node, []);
    for (const { pod, demands } of this.#residents.values()) copy.add(pod, demands);
    return copy;
  }
}
