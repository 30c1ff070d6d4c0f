import type { Clock } from '../../base/clock.ts';
import { deepFreeze } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { Client } from '../api/client.ts';
import { ApiError } from '../api/errors.ts';
import { type ApiRequest, type ApiResponse, type Connection, SYSTEM_USER, type UserInfo } from '../api/request.ts';
import { allowEveryone, refuseUnauthorized } from './authorization.ts';
import { createSystemObjects } from './bootstrap.ts';
import type { Authorizer, Call } from './call.ts';
import { KINDS } from './kinds/index.ts';
import { Registry } from './registry.ts';
import type { Store } from './store.ts';
import { create } from './verbs/create.ts';
import { remove } from './verbs/delete.ts';
import { patch } from './verbs/patch.ts';
import { get, list } from './verbs/read.ts';
import { methodNotAllowed } from './verbs/target.ts';
import { update } from './verbs/update.ts';

export interface ApiServerOptions {
  store: Store;
  clock: Clock;
  random: Random;
  /** Decides for everyone outside `system:masters`. */
  authorize?: Authorizer;
}

function dispatch(request: ApiRequest, call: Call): ApiResponse {
  switch (request.verb) {
    case 'get':
      return get(call);
    case 'list':
      return list(call, request.options);
    case 'create':
      return create(call, request.body);
    case 'update':
      return update(call, request.body);
    case 'patch':
      return patch(call, request.patchType, request.body);
    case 'delete':
      return remove(call, request.options);
  }
}

export class ApiServer {
  readonly #options: ApiServerOptions;
  readonly #registry: Registry;

  constructor(options: ApiServerOptions) {
    this.#options = options;
    this.#registry = new Registry(KINDS, options.store);
  }

  connect(user: UserInfo): Connection {
    return {
      send: (request, warn) => this.#serve(request, user, warn),
      discover: () => this.#registry.types(),
    };
  }

  /** Makes what a real API server makes for itself, where it is missing. */
  bootstrap(): void {
    createSystemObjects(new Client(this.connect(SYSTEM_USER)));
  }

  #serve(request: ApiRequest, user: UserInfo, warn: (message: string) => void): ApiResponse {
    const { store, clock, random, authorize = allowEveryone } = this.#options;
    const { verb, subresource } = request;
    const served = this.#registry.find(request.resource, request.version);
    if (!served || (subresource && !served.type.subresources.includes(subresource))) {
      throw new ApiError('NotFound', 'the server could not find the requested resource');
    }
    const { type, kind } = served;
    const namespace = (type.namespaced && request.namespace) || undefined;
    const name = 'name' in request ? request.name : undefined;
    const options = ('options' in request && request.verb !== 'list' && request.options) || {};
    const call: Call = { store, clock, random, user, verb, type, kind, subresource, namespace, name, options, warn };
    refuseUnauthorized(call, authorize);
    if (!subresource && !type.verbs.includes(verb)) throw methodNotAllowed();
    if (kind.deprecation) warn(kind.deprecation);
    return deepFreeze(dispatch(request, call));
  }
}
