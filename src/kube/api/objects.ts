import type { BuiltInResources, Metadata, ObjectMeta, OwnerReference } from './generated/types.ts';

/** The annotation in which a client-side `kubectl apply` keeps the manifest that it applied. */
export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Any stored object. */
export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
}

/** A resource with its group, as in error messages: `pods`, `deployments.apps`, `backups.ops.example`. */
export type ResourceKey = keyof BuiltInResources | (string & {});

export type ObjectOf<Key extends ResourceKey> = Key extends keyof BuiltInResources ? BuiltInResources[Key] : KubeObject;

/** An object before the API server has filled it in. */
export type Draft<T extends KubeObject> = Partial<Omit<T, 'metadata'>> & { metadata: ObjectMeta };

export interface ObjectRef {
  namespace?: string | undefined;
  name: string;
}

/** `namespace/name`, or the name alone outside namespaces. */
export function keyOf({ namespace, name }: ObjectRef): string {
  return namespace ? `${namespace}/${name}` : name;
}

export function refOf(key: string): ObjectRef {
  const slash = key.indexOf('/');
  return slash < 0 ? { name: key } : { namespace: key.slice(0, slash), name: key.slice(slash + 1) };
}

export function controllerOf(object: KubeObject): OwnerReference | undefined {
  return object.metadata.ownerReferences?.find((owner) => owner.controller);
}

/** The owner reference that a controller puts on what it creates. */
export function controlledBy({ apiVersion, kind, metadata }: KubeObject): OwnerReference {
  return { apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true, blockOwnerDeletion: true };
}

export function isBeingDeleted(object: KubeObject): boolean {
  return object.metadata.deletionTimestamp !== undefined;
}

export function conditionOf<T extends { type: string }>(
  status: { conditions?: T[] } | undefined,
  type: string,
): T | undefined {
  return status?.conditions?.find((condition) => condition.type === type);
}

export function hasCondition(
  status: { conditions?: { type: string; status?: string }[] } | undefined,
  type: string,
): boolean {
  return conditionOf(status, type)?.status === 'True';
}
