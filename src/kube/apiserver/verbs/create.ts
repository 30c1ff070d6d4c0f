import { LIMITS, LimitExceeded } from '../../../base/limits.ts';
import { ApiError, forbidden, notFound } from '../../api/errors.ts';
import type { KubeObject } from '../../api/objects.ts';
import { zeroOf } from '../../api/schema/decode.ts';
import { shapeOfKind, shapeUnder } from '../../api/schema/shapes.ts';
import { admit } from '../admission/admit.ts';
import { actionOf, refuseUnauthorized } from '../auth/authorize.ts';
import type { Call } from '../call.ts';
import { recordUpdate } from '../ownership/managers.ts';
import { readBody } from './body.ts';
import { commit, hasGeneration, validate } from './commit.ts';
import { getStored, methodNotAllowed, presented, storedResourceOf, subresourceOf } from './target.ts';

const MAX_PREFIX_LENGTH = 58;

function generatedName(call: Call, prefix: string): string {
  const name = prefix.slice(0, MAX_PREFIX_LENGTH) + call.random.nameSuffix();
  const isTaken = call.store.get(storedResourceOf(call), { namespace: call.namespace, name });
  return isTaken ? generatedName(call, prefix) : name;
}

function resetStatus(object: KubeObject & { status?: unknown }): void {
  const shape = shapeUnder(shapeOfKind(object), 'status');
  if (shape) object.status = zeroOf(shape);
  else delete object.status;
}

function refuseBeyondLimits({ store, type }: Call, name: string): void {
  const refusal = (what: string): ApiError => forbidden(type.key, name, new LimitExceeded(what).message);
  if (type.key === 'pods' && store.count('pods') >= LIMITS.pods) throw refusal(`${LIMITS.pods} Pods`);
  if (store.count() >= LIMITS.objects) throw refusal(`${LIMITS.objects} objects`);
}

/** Takes a decoded object through admission and validation into the store. */
export function createObject(call: Call, object: KubeObject): KubeObject {
  const { kind, type, store } = call;
  const { metadata } = object;
  const admission = { operation: 'create', object, call } as const;
  delete metadata.deletionTimestamp;
  delete metadata.deletionGracePeriodSeconds;
  delete metadata.selfLink;
  admit('mutate', admission);
  if (kind.compute) return kind.compute(object, call);

  metadata.uid = call.random.uuid();
  metadata.creationTimestamp = call.clock.timestamp();
  if (!metadata.name && metadata.generateName) metadata.name = generatedName(call, metadata.generateName);
  if (hasGeneration(call)) metadata.generation = 1;
  if (type.subresources.includes('status') && !kind.createsWithStatus) resetStatus(object);
  kind.prepare?.(object, undefined, call);
  validate(call, object, undefined);
  admit('validate', admission);
  const existing = store.get(storedResourceOf(call), metadata);
  if (existing) {
    const message = `${type.key} "${metadata.name}" already exists`;
    const isLeaving = existing.metadata.deletionTimestamp;
    const details = { kind: type.key, name: metadata.name };
    throw new ApiError('AlreadyExists', isLeaving ? `object is being deleted: ${message}` : message, details);
  }
  refuseBeyondLimits(call, metadata.name);
  delete metadata.resourceVersion;
  return presented(call, commit(call, object));
}

/** A request that was let in to change an object needs the right to create it too, where there is none yet. */
export function asCreation(call: Call, body: unknown): Call {
  const request = { verb: 'create', resource: call.type.key, namespace: call.namespace, body } as const;
  refuseUnauthorized(call, call.user, { ...actionOf(request, call.type), name: call.name });
  return { ...call, verb: 'create' };
}

export function create(call: Call, body: unknown): KubeObject {
  const subresource = subresourceOf(call);
  if (!subresource) return createObject(call, recordUpdate(call, readBody(call, body), undefined));
  if (!subresource.create) throw methodNotAllowed();
  // Admission comes first, and misses the namespace before anything misses the object.
  const { namespace: name } = call;
  if (name && !call.store.get('namespaces', { name })) throw notFound('namespaces', name);
  return subresource.create(readBody(call, body), getStored(call), call);
}
