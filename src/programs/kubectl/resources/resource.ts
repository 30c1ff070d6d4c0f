import { goQuote } from '../../../base/go-format.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { PatchType, Target, WriteOptions } from '../../../kube/api/request.ts';
import type { ResourceType } from '../../../kube/api/resource-types.ts';
import type { ClusterAccess } from '../cluster-access.ts';
import { KubectlError } from '../errors.ts';

/** Where an object lives on the server. */
export interface Address {
  type: ResourceType;
  /** Undefined outside namespaces. */
  namespace: string | undefined;
  name: string;
  subresource?: string | undefined;
}

/** An object that a command line names. */
export interface Resource<T extends KubeObject = KubeObject> extends Address {
  /** The file that named it, `STDIN`, or empty. */
  source: string;
  object: T;
}

/** The part of a request that says which object is meant. */
export function targetOf({ type, namespace, name, subresource }: Address): Target & { name: string } {
  return { resource: type.key, version: type.version, namespace, name, subresource: subresource || undefined };
}

export function fetchObject({ client }: ClusterAccess, address: Address): KubeObject {
  return client.send({ verb: 'get', ...targetOf(address) });
}

export function createObject(
  { client }: ClusterAccess,
  address: Address,
  body: object,
  options?: WriteOptions,
): KubeObject {
  return client.send({ verb: 'create', ...targetOf(address), name: undefined, body, options });
}

export function patchObject(
  { client }: ClusterAccess,
  address: Address,
  patchType: PatchType,
  body: unknown,
  options?: WriteOptions,
): KubeObject {
  return client.send({ verb: 'patch', ...targetOf(address), patchType, body, options });
}

/** A name becomes one segment of the request's path, so kubectl refuses those that cannot. */
export function requireUsableName(name: string): void {
  if (!name) throw new KubectlError('resource name may not be empty');
  const rules = /^\.\.?$/.test(name)
    ? [`may not be '${name}'`]
    : ['/', '%'].filter((sign) => name.includes(sign)).map((sign) => `may not contain '${sign}'`);
  if (rules.length > 0) throw new KubectlError(`invalid resource name ${goQuote(name)}: [${rules.join(' ')}]`);
}
