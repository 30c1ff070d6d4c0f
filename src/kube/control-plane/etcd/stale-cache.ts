// An API server lists from its cache, which etcd fills only through a watch. A restore tells that watch nothing.
import { ApiError, isApiError, notFound } from '../../api/errors.ts';
import { type KubeObject, keyOf, type ObjectRef, type ResourceKey } from '../../api/objects.ts';
import type { ApiRequest, ApiResponse } from '../../api/request.ts';
import type { StoredObject } from '../../api/view.ts';

/** What etcd has wherever the cache has something else, by key; undefined for what only the cache has. */
export type Discrepancies = ReadonlyMap<string, StoredObject | undefined>;

interface Cache {
  readonly discrepancies: Discrepancies;
  /** Takes over what etcd has of one object. */
  catchUp(resource: ResourceKey, ref: ObjectRef): void;
}

export const storageKey = (resource: ResourceKey, ref: ObjectRef): string => `${resource}/${keyOf(ref)}`;

function byKey(objects: readonly StoredObject[]): Map<string, StoredObject> {
  return new Map(objects.map((stored) => [storageKey(stored.resource, stored.object.metadata), stored]));
}

export function discrepanciesOf(cached: readonly StoredObject[], stored: readonly StoredObject[]): Discrepancies {
  const [inCache, inEtcd] = [byKey(cached), byKey(stored)];
  const keys = [...inCache.keys(), ...inEtcd.keys()].filter(
    (key) => inCache.get(key)?.object !== inEtcd.get(key)?.object,
  );
  return new Map(keys.map((key) => [key, inEtcd.get(key)]));
}

function nameIn(request: ApiRequest): string | undefined {
  if (request.verb === 'list') return undefined;
  return request.verb === 'create' ? (request.name ?? (request.body as KubeObject).metadata?.name) : request.name;
}

/**
 * A request for one object goes to etcd itself, and so sees the restored state, while lists and the controllers do not.
 * A write reaches the watch again, which brings the cache up to date on that object alone.
 * @param fromCache Answers a request as the cache would, or refuses it.
 */
export function answerPastCache(
  cache: Cache,
  request: ApiRequest,
  fromCache: (request: ApiRequest) => ApiResponse,
): ApiResponse {
  const { discrepancies } = cache;
  const { resource, verb, subresource } = request;
  const name = discrepancies.size > 0 ? nameIn(request) : undefined;
  if (name === undefined) return fromCache(request);
  // A client may send its namespace along for a resource that has none.
  const refs = [{ namespace: request.namespace, name }, { name }];
  const ref = refs.find((each) => discrepancies.has(storageKey(resource, each)));
  if (!ref) return fromCache(request);
  try {
    fromCache({ verb: 'get', resource, namespace: request.namespace, name });
  } catch (error) {
    if (!isApiError(error, 'NotFound')) throw error;
  }
  const stored = discrepancies.get(storageKey(resource, ref))?.object;
  const isCreation = verb === 'create' && !subresource;
  if (!stored && !isCreation) throw notFound(resource, name);
  if (stored && isCreation)
    throw new ApiError('AlreadyExists', `${resource} "${name}" already exists`, { name, kind: resource });
  if (stored && verb === 'get' && !subresource) return stored;
  cache.catchUp(resource, ref);
  return fromCache(request);
}
