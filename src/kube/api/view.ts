import type { Pod, PodDisruptionBudget } from './generated/types.ts';
import type { KubeObject, ObjectOf, ObjectRef, ResourceKey } from './objects.ts';

export interface Change<T extends KubeObject = KubeObject> {
  resource: ResourceKey;
  type: 'added' | 'modified' | 'deleted';
  /** As it is now; for a deletion, as it last was. */
  object: T;
  /** As it was before a modification. */
  previous?: T;
}

export interface StoredObject {
  resource: ResourceKey;
  object: KubeObject;
}

/** A read-only look at the store, which works while the API server is down. All that it gives is frozen. */
export interface ClusterView {
  get<Key extends ResourceKey>(resource: Key, ref: ObjectRef): ObjectOf<Key> | undefined;
  /** In order of namespace and name. The same array comes back until the resource changes. */
  list<Key extends ResourceKey>(resource: Key, namespace?: string): readonly ObjectOf<Key>[];
  count(resource?: ResourceKey): number;
  /** The resources that hold any object. */
  resources(): ResourceKey[];
  byUid(uid: string): StoredObject | undefined;
  /** All that names this owner, in the order of creation. */
  dependents(ownerUid: string): StoredObject[];
  ownedBy<Key extends ResourceKey>(resource: Key, ownerUid: string): ObjectOf<Key>[];
  podsOn(nodeName: string): Pod[];
  /** Whether the Pod got its node through a binding, and not by naming it. */
  wasScheduled(pod: Pod): boolean;
  /** Whether someone deleted a Pod that this budget would not have let be evicted. */
  wasOverridden(budget: PodDisruptionBudget): boolean;
  /** The listener runs inside the write, so it may take notes but not write. Returns a way to stop. */
  watch(listener: (change: Change) => void): () => void;
}
