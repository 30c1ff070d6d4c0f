import { deepEqual } from '../../../base/json.ts';
import { ApiError } from '../../api/errors.ts';
import type { Metadata } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import { admit } from '../admission/admit.ts';
import type { Call } from '../call.ts';
import { recordUpdate } from '../ownership/managers.ts';
import { refuseInvalid } from '../validation/field-path.ts';
import { readBody } from './body.ts';
import { commitOrRemove, hasGeneration, validate } from './commit.ts';
import { asCreation, createObject } from './create.ts';
import { conflict, findStored, getStored, methodNotAllowed, presented, subresourceOf } from './target.ts';

function refuseStale({ type, verb, name = '', namespace }: Call, sent: Metadata, stored: Metadata): void {
  if (sent.name !== name) {
    throw new ApiError(
      'BadRequest',
      `the name of the object (${sent.name ?? ''}) does not match the name on the URL (${name})`,
    );
  }
  if (verb === 'update' && sent.uid && sent.uid !== stored.uid) {
    const key = ['/registry', type.plural, namespace, name].filter(Boolean).join('/');
    const uids = `UID in precondition: ${sent.uid}, UID in object meta: ${stored.uid}`;
    const why = `StorageError: invalid object, Code: 4, Key: ${key}, ResourceVersion: 0, AdditionalErrorMsg: Precondition failed: ${uids}`;
    throw conflict(type.key, name, why);
  }
  if (sent.resourceVersion && sent.resourceVersion !== stored.resourceVersion) {
    const why = 'the object has been modified; please apply your changes to the latest version and try again';
    throw conflict(type.key, name, why);
  }
}

/** Puts back what a client cannot change through the main resource. */
function keepServerFields(call: Call, object: KubeObject & { status?: unknown }, old: KubeObject): KubeObject {
  const { uid, creationTimestamp, resourceVersion, generation, deletionTimestamp, deletionGracePeriodSeconds } =
    old.metadata;
  const { metadata } = object;
  Object.assign(metadata, { uid: metadata.uid ?? uid, creationTimestamp, resourceVersion });
  if (old.metadata.managedFields) metadata.managedFields = old.metadata.managedFields;
  if (generation) metadata.generation = generation;
  else delete metadata.generation;
  if (deletionTimestamp) {
    metadata.deletionTimestamp = deletionTimestamp;
    if (deletionGracePeriodSeconds !== undefined) metadata.deletionGracePeriodSeconds ??= deletionGracePeriodSeconds;
  }
  if (call.type.subresources.includes('status')) {
    if ('status' in old) object.status = old.status;
    else delete object.status;
  }
  return object;
}

function withGeneration<T extends KubeObject>(call: Call, object: T, old: T): T {
  const { kind } = call;
  if (!hasGeneration(call) || deepEqual(kind.generationOf?.(object), kind.generationOf?.(old))) return object;
  return { ...object, metadata: { ...object.metadata, generation: (old.metadata.generation ?? 0) + 1 } };
}

/** Takes a decoded body through admission and validation into the place of `old`. */
export function updateObject(
  call: Call,
  body: KubeObject,
  old: KubeObject,
  recordOwners = (written: KubeObject): KubeObject => recordUpdate(call, written, old),
): KubeObject {
  refuseStale(call, body.metadata, old.metadata);
  const subresource = subresourceOf(call);
  if (subresource && !subresource.write) throw methodNotAllowed();
  const object = recordOwners(subresource?.write?.(body, old, call) ?? keepServerFields(call, body, old));
  const admission = { operation: 'update', object, old, call } as const;
  admit('mutate', admission);
  if (subresource) {
    refuseInvalid(call.type, old.metadata.name, (at) => subresource.validate?.(object, old, at, call));
  } else {
    call.kind.prepare?.(object, old, call);
    validate(call, object, old);
  }
  admit('validate', admission);
  if (deepEqual(object, old)) return presented(call, old);
  return presented(
    call,
    commitOrRemove(call, call.subresource === 'status' ? object : withGeneration(call, object, old)),
  );
}

export function update(call: Call, body: unknown): KubeObject {
  const object = readBody(call, body);
  if (!call.kind.createsOnUpdate || call.subresource || findStored(call))
    return updateObject(call, object, getStored(call));
  // A saved uid still has to match, and nothing has one.
  refuseStale(call, object.metadata, { ...object.metadata, uid: '' });
  const creation = asCreation(call, body);
  return createObject(creation, recordUpdate(creation, object, undefined));
}
