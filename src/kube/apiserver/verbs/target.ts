// Finds what a call is aimed at, and turns a stored object into what that call should see.
import { getKey } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { ApiError, notFound } from '../../api/errors.ts';
import type { KubeObject, ResourceKey } from '../../api/objects.ts';
import { apiVersionOf } from '../../api/resource-types.ts';
import type { Call, Conversion, Subresource } from '../call.ts';
import { status } from '../subresources/status.ts';

export function methodNotAllowed(): ApiError {
  return new ApiError('MethodNotAllowed', 'the server does not allow this method on the requested resource');
}

export function conflict(resource: string, name: string, why: string): ApiError {
  const message = `Operation cannot be fulfilled on ${resource} "${name}": ${why}`;
  return new ApiError('Conflict', message, { kind: resource, name });
}

export function conversionOf({ kind, type }: Call): Conversion | undefined {
  return kind.conversions?.[apiVersionOf(type)];
}

export function storedResourceOf(call: Call): ResourceKey {
  return conversionOf(call)?.storedAs ?? call.type.key;
}

export function subresourceOf({ kind, type, subresource }: Call): Subresource | undefined {
  if (!subresource) return undefined;
  const found = getKey(kind.subresources, subresource) ?? (subresource === 'status' ? status : undefined);
  if (!found) throw new NotSimulated(`requests for ${type.plural}/${subresource}`, 'use the kubectl command for it');
  return found;
}

export function findStored(call: Call): KubeObject | undefined {
  return call.store.get(storedResourceOf(call), { namespace: call.namespace, name: call.name ?? '' });
}

export function getStored(call: Call): KubeObject {
  const object = findStored(call);
  if (!object) throw notFound(call.type.key, call.name ?? '');
  return object;
}

export function presented(call: Call, object: KubeObject): KubeObject {
  return subresourceOf(call)?.read?.(object) ?? conversionOf(call)?.fromStored(object) ?? object;
}

/** The kind of the bodies that the call takes. */
export function bodyKindOf(call: Call): { apiVersion: string; kind: string } {
  return subresourceOf(call)?.body ?? { apiVersion: apiVersionOf(call.type), kind: call.type.kind };
}
