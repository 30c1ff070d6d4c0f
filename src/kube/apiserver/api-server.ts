import type { Clock } from '../../base/clock.ts';
import { deepFreeze } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import type { Release } from '../../releases/index.ts';
import { Client } from '../api/client.ts';
import { type ApiSettings, DEFAULT_API_SETTINGS } from '../api/component-settings.ts';
import { ApiError, notFound } from '../api/errors.ts';
import {
  type ApiRequest,
  type ApiResponse,
  type Connection,
  type Credentials,
  SYSTEM_USER,
  type UserInfo,
} from '../api/request.ts';
import { authenticate } from './auth/authenticate.ts';
import { actionOf, refuseUnauthorized } from './auth/authorize.ts';
import { createSystemObjects, restoreBuiltInRoles } from './bootstrap.ts';
import type { AdmissionPlugin, Call, Kind } from './call.ts';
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
  /** It changes when the control plane is upgraded. */
  release(): Release;
  /** They change when the API server's process starts with other flags. */
  settings?(): ApiSettings;
  /** Brought by add-ons. Of one for a built-in resource, only `serves` counts. */
  extraKinds?: readonly Kind[];
  extraPlugins?: readonly AdmissionPlugin[];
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
  readonly #loopback = new Client(this.connect(SYSTEM_USER));
  #isVouchedFor = false;

  constructor(options: ApiServerOptions) {
    this.#options = options;
    this.#registry = new Registry([...(options.extraKinds ?? []), ...KINDS], options.store, options.release);
  }

  connect(user: UserInfo): Connection {
    return {
      send: (request, warn) => this.#serve(request, user, warn),
      discover: () => this.#registry.types(),
    };
  }

  get #settings(): ApiSettings {
    return this.#options.settings?.() ?? DEFAULT_API_SETTINGS;
  }

  /**
   * A connection from outside. Credentials that prove nothing are refused at its first use.
   * @param clientCa The text of the file that `--client-ca-file` names.
   */
  accept(credentials: Credentials, clientCa: string): Connection {
    const { store, clock } = this.#options;
    let connection: Connection | undefined;
    const authenticated = (): Connection => {
      connection ??= this.connect(
        authenticate(credentials, { store, settings: this.#settings, now: clock.now(), clientCa }),
      );
      return connection;
    };
    return {
      send: (request, warn) => authenticated().send(request, warn),
      discover: () => authenticated().discover(),
    };
  }

  /** Leaves out validation during work that is the same in every world and that no learner has a hand in. */
  async vouchFor(work: () => Promise<void>): Promise<void> {
    this.#isVouchedFor = true;
    try {
      await work();
    } finally {
      this.#isVouchedFor = false;
    }
  }

  /** Makes what a real API server makes for itself, where it is missing. */
  bootstrap(): void {
    createSystemObjects(this.#loopback, this.#options.store);
    restoreBuiltInRoles(this.#options);
  }

  #serve(request: ApiRequest, user: UserInfo, warn: (message: string) => void): ApiResponse {
    const { store, clock, random, extraPlugins = [] } = this.#options;
    const { verb, subresource } = request;
    const served = this.#registry.find(request.resource, request.version);
    if (!served || (subresource && !served.type.subresources.includes(subresource))) {
      // For a custom resource, the object is blamed.
      if (served?.kind.schema && 'name' in request) throw notFound(served.type.key, request.name ?? '');
      throw new ApiError('NotFound', 'the server could not find the requested resource');
    }
    const { type, kind } = served;
    const namespace = (type.namespaced && request.namespace) || undefined;
    const name = 'name' in request ? request.name : undefined;
    const options = ('options' in request && request.verb !== 'list' && request.options) || {};
    const call: Call = {
      release: this.#options.release(),
      settings: this.#settings,
      loopback: this.#loopback,
      store,
      clock,
      random,
      user,
      verb,
      type,
      kind,
      subresource,
      namespace,
      name,
      options,
      extraPlugins,
      isVouchedFor: this.#isVouchedFor,
      warn,
    };
    refuseUnauthorized(call, user, actionOf(request, type));
    if (!subresource && !type.verbs.includes(verb)) throw methodNotAllowed();
    if (kind.deprecation) warn(kind.deprecation);
    return deepFreeze(dispatch(request, call));
  }
}
