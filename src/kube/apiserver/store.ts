import { deepFreeze } from '../../base/json.ts';
import { Listeners } from '../../base/listeners.ts';
import type { Pod, PodDisruptionBudget } from '../api/generated/types.ts';
import { type KubeObject, keyOf, type ObjectOf, type ObjectRef, type ResourceKey } from '../api/objects.ts';
import type { Change, ClusterView, StoredObject } from '../api/view.ts';

interface Shelf {
  objects: Map<string, KubeObject>;
  /** Sorted lists by namespace, the empty name standing for all; dropped at each write. */
  lists: Map<string, readonly KubeObject[]>;
}

/** Uids grouped under a key, each group in the order of arrival. */
class UidIndex {
  readonly #groups = new Map<string, Set<string>>();

  uids(key: string): string[] {
    return [...(this.#groups.get(key) ?? [])];
  }

  move(uid: string, from: readonly string[], to: readonly string[]): void {
    for (const key of from) {
      const group = this.#groups.get(key);
      if (!to.includes(key) && group?.delete(uid) && group.size === 0) this.#groups.delete(key);
    }
    for (const key of to) this.#groups.set(key, (this.#groups.get(key) ?? new Set<string>()).add(uid));
  }
}

const ownerUidsOf = (object?: KubeObject): string[] => object?.metadata.ownerReferences?.map(({ uid }) => uid) ?? [];

function nodeNamesOf(resource: ResourceKey, object?: KubeObject): string[] {
  const nodeName = resource === 'pods' ? (object as Pod | undefined)?.spec.nodeName : undefined;
  return nodeName ? [nodeName] : [];
}

/** What etcd holds. Only the API server writes to it. */
export class Store implements ClusterView {
  readonly #shelves = new Map<ResourceKey, Shelf>();
  readonly #byUid = new Map<string, StoredObject>();
  readonly #byOwner = new UidIndex();
  readonly #byNode = new UidIndex();
  readonly #scheduledUids = new Set<string>();
  readonly #overriddenUids = new Set<string>();
  readonly #listeners = new Listeners<[Change]>();
  #revision = 0;

  get<Key extends ResourceKey>(resource: Key, ref: ObjectRef): ObjectOf<Key> | undefined {
    return this.#shelves.get(resource)?.objects.get(keyOf(ref)) as ObjectOf<Key> | undefined;
  }

  list<Key extends ResourceKey>(resource: Key, namespace = ''): readonly ObjectOf<Key>[] {
    const { objects, lists } = this.#shelf(resource);
    let list = lists.get(namespace);
    if (!list) {
      const keys = namespace
        ? [...objects.keys()].filter((key) => key.startsWith(`${namespace}/`))
        : [...objects.keys()];
      list = Object.freeze(keys.sort().map((key) => objects.get(key) as KubeObject));
      lists.set(namespace, list);
    }
    return list as readonly ObjectOf<Key>[];
  }

  count(resource?: ResourceKey): number {
    return resource === undefined ? this.#byUid.size : this.#shelf(resource).objects.size;
  }

  resources(): ResourceKey[] {
    return [...this.#shelves.keys()].filter((resource) => this.count(resource) > 0).sort();
  }

  byUid(uid: string): StoredObject | undefined {
    return this.#byUid.get(uid);
  }

  dependents(ownerUid: string): StoredObject[] {
    return this.#byOwner.uids(ownerUid).flatMap((uid) => this.#byUid.get(uid) ?? []);
  }

  ownedBy<Key extends ResourceKey>(resource: Key, ownerUid: string): ObjectOf<Key>[] {
    const owned = this.dependents(ownerUid).filter((stored) => stored.resource === resource);
    return owned.map(({ object }) => object as ObjectOf<Key>);
  }

  podsOn(nodeName: string): Pod[] {
    return this.#byNode.uids(nodeName).map((uid) => this.#byUid.get(uid)?.object as Pod);
  }

  wasScheduled(pod: Pod): boolean {
    return this.#scheduledUids.has(pod.metadata.uid);
  }

  wasOverridden(budget: PodDisruptionBudget): boolean {
    return this.#overriddenUids.has(budget.metadata.uid);
  }

  watch(listener: (change: Change) => void): () => void {
    return this.#listeners.add(listener);
  }

  markScheduled(pod: Pod): void {
    this.#scheduledUids.add(pod.metadata.uid);
  }

  markOverridden(budget: PodDisruptionBudget): void {
    this.#overriddenUids.add(budget.metadata.uid);
  }

  /** Stores the object under a new resource version, and freezes it. */
  put<T extends KubeObject>(resource: ResourceKey, written: T): T {
    const metadata = { ...written.metadata, resourceVersion: String(++this.#revision) };
    const object = deepFreeze({ ...written, metadata });
    const previous = this.get(resource, metadata);
    this.#replace(resource, metadata, previous, object);
    this.#listeners.notify({ resource, type: previous ? 'modified' : 'added', object, previous });
    return object;
  }

  remove(resource: ResourceKey, ref: ObjectRef): void {
    const object = this.get(resource, ref);
    if (!object) return;
    this.#revision++;
    this.#replace(resource, object.metadata, object, undefined);
    this.#listeners.notify({ resource, type: 'deleted', object });
  }

  #replace(resource: ResourceKey, metadata: KubeObject['metadata'], previous?: KubeObject, object?: KubeObject): void {
    const { objects, lists } = this.#shelf(resource);
    if (lists.size > 0) lists.clear();
    if (object) {
      objects.set(keyOf(metadata), object);
      this.#byUid.set(metadata.uid, { resource, object });
    } else {
      objects.delete(keyOf(metadata));
      this.#byUid.delete(metadata.uid);
    }
    this.#byOwner.move(metadata.uid, ownerUidsOf(previous), ownerUidsOf(object));
    this.#byNode.move(metadata.uid, nodeNamesOf(resource, previous), nodeNamesOf(resource, object));
  }

  #shelf(resource: ResourceKey): Shelf {
    let shelf = this.#shelves.get(resource);
    if (!shelf) {
      shelf = { objects: new Map(), lists: new Map() };
      this.#shelves.set(resource, shelf);
    }
    return shelf;
  }
}
