import { clone, deepEqual } from '../../base/json.ts';
import { isApiError } from './errors.ts';
import type { Draft, KubeObject, ObjectOf, ObjectRef, ResourceKey } from './objects.ts';
import type { ApiRequest, Connection, DeleteOptions, ListOptions, PatchType, WriteOptions } from './request.ts';
import type { ResourceType } from './resource-types.ts';

/** The one way to change the cluster. What it returns is frozen: change a copy. */
export class Client {
  readonly #connection: Connection;
  readonly #warn: (message: string) => void;

  constructor(connection: Connection, warn: (message: string) => void = () => {}) {
    this.#connection = connection;
    this.#warn = warn;
  }

  discover(): readonly ResourceType[] {
    return this.#connection.discover();
  }

  /** For what the methods below do not cover, such as subresources and other versions. */
  send<Result = KubeObject>(request: ApiRequest): Result {
    return this.#connection.send(request, this.#warn) as Result;
  }

  get<Key extends ResourceKey>(resource: Key, { namespace, name }: ObjectRef): ObjectOf<Key> {
    return this.send({ verb: 'get', resource, namespace, name });
  }

  /** As `get`, but a missing object is no error. */
  find<Key extends ResourceKey>(resource: Key, ref: ObjectRef): ObjectOf<Key> | undefined {
    try {
      return this.get(resource, ref);
    } catch (error) {
      if (isApiError(error, 'NotFound')) return undefined;
      throw error;
    }
  }

  list<Key extends ResourceKey>(resource: Key, namespace?: string, options?: ListOptions): readonly ObjectOf<Key>[] {
    return this.send({ verb: 'list', resource, namespace, options });
  }

  /** The server fills in `apiVersion` and `kind` where the draft has neither. */
  create<Key extends ResourceKey>(resource: Key, body: Draft<ObjectOf<Key>>, options?: WriteOptions): ObjectOf<Key> {
    return this.send({ verb: 'create', resource, namespace: body.metadata.namespace, body, options });
  }

  patch<Key extends ResourceKey>(
    resource: Key,
    { namespace, name }: ObjectRef,
    patchType: PatchType,
    body: unknown,
    options?: WriteOptions,
  ): ObjectOf<Key> {
    return this.send({ verb: 'patch', resource, namespace, name, patchType, body, options });
  }

  /** Lets `change` edit a copy of the object, and sends the copy only where it then differs. */
  modify<T extends KubeObject>(resource: ResourceKey, object: T, change: (copy: T) => void, subresource?: string): T {
    const body = clone(object);
    change(body);
    return this.#update(resource, object, body, subresource);
  }

  /** As `modify`, but only the copy's metadata and status can be edited. */
  modifyStatus<T extends KubeObject>(resource: ResourceKey, object: T, change: (copy: T) => void): T {
    const { metadata, status } = object as KubeObject & { status?: unknown };
    // The server keeps its own record of who set what, which is most of the metadata.
    const { managedFields, ...rest } = metadata;
    const body = { ...object, metadata: { ...clone(rest), managedFields }, status: clone(status) };
    change(body);
    return this.#update(resource, object, body, 'status');
  }

  delete<Key extends ResourceKey>(
    resource: Key,
    { namespace, name }: ObjectRef,
    options?: DeleteOptions,
  ): ObjectOf<Key> {
    return this.send({ verb: 'delete', resource, namespace, name, options });
  }

  #update<T extends KubeObject>(resource: ResourceKey, old: T, body: T, subresource: string | undefined): T {
    if (deepEqual(body, old)) return old;
    const { namespace, name } = old.metadata;
    return this.send({ verb: 'update', resource, namespace, name, subresource, body });
  }
}
