import type { Clock } from '../../base/clock.ts';
import { isLoopback, machineAt, resolveHost } from '../../machine/addresses.ts';
import type { Machine } from '../../machine/machine.ts';
import { type ApiSettings, DEFAULT_API_SETTINGS } from '../api/component-settings.ts';
import { ApiError } from '../api/errors.ts';
import type { Connection, Credentials } from '../api/request.ts';
import type { ApiServer } from '../apiserver/api-server.ts';
import { API_SERVICE_ADDRESS } from '../apiserver/kinds/services/allocation.ts';
import { DialError, refused } from './dial-error.ts';
import { parseEndpoint, serverProblem } from './tls.ts';

export const API_PORT = 6443;
/** The network's load balancer, which passes connections on to any API server that is up. */
export const LOAD_BALANCER = { name: 'k8s-api', address: '192.0.2.100' };

/** A kube-apiserver process that has reached etcd. */
export interface ApiInstance {
  machine: Machine;
  port: number;
  version: string;
  certificate: string;
  clientAuthority: string;
  settings: ApiSettings;
}

/** The API servers that are up, and the ways to them. They all serve the one store. */
export class ApiServers {
  readonly serving = new Set<ApiInstance>();
  readonly #apiServer: () => ApiServer;
  readonly #machines: ReadonlyMap<string, Machine>;
  readonly #clock: Clock;
  #lastVersion: string;

  constructor(apiServer: () => ApiServer, machines: ReadonlyMap<string, Machine>, clock: Clock, version: string) {
    this.#lastVersion = version;
    this.#apiServer = apiServer;
    this.#machines = machines;
    this.#clock = clock;
  }

  /** Of any one that is up, or else of the last that came up. */
  get version(): string {
    const [first] = this.serving;
    return first?.version ?? this.#lastVersion;
  }

  /** Of any one that is up. */
  get settings(): ApiSettings {
    const [first] = this.serving;
    return first?.settings ?? DEFAULT_API_SETTINGS;
  }

  add(instance: ApiInstance): void {
    this.#lastVersion = instance.version;
    this.#apiServer().bootstrap();
    this.serving.add(instance);
  }

  connect(server: string, credentials: Credentials, from: Machine | undefined): Connection {
    const open = (): { instance: ApiInstance; connection: Connection } => {
      const instance = this.#dial(server, credentials, from);
      return { instance, connection: this.#apiServer().accept(credentials, instance.clientAuthority) };
    };
    let line = open();
    const current = (): Connection => {
      if (!this.serving.has(line.instance)) line = open();
      return line.connection;
    };
    return { send: (request, warn) => current().send(request, warn), discover: () => current().discover() };
  }

  #dial(server: string, credentials: Credentials, from: Machine | undefined): ApiInstance {
    const { scheme, host, port, isTls } = parseEndpoint(server);
    if (!/^https?$/i.test(scheme)) throw new DialError(`unsupported protocol scheme "${scheme.toLowerCase()}"`);
    const address = this.#resolve(host, from);
    const instance = this.#instanceAt(address, port, from);
    if (!instance) throw refused(host, address, port);
    if (!isTls) throw new ApiError('BadRequest', 'the server rejected our request for an unknown reason');
    const problem = serverProblem(instance.certificate, credentials, this.#clock.now(), host);
    if (problem) throw new DialError(problem);
    return instance;
  }

  #resolve(host: string, from: Machine | undefined): string {
    if (host === LOAD_BALANCER.name) return LOAD_BALANCER.address;
    if (/^kubernetes\.default(\.svc(\.cluster\.local)?)?$/.test(host)) return API_SERVICE_ADDRESS;
    const address = host === 'localhost' ? '127.0.0.1' : resolveHost(this.#machines, host, from);
    if (!address) throw new DialError(`dial tcp: lookup ${host} on 127.0.0.53:53: no such host`);
    return address;
  }

  #instanceAt(address: string, port: number, from: Machine | undefined): ApiInstance | undefined {
    const instances = [...this.serving];
    if (address === API_SERVICE_ADDRESS) return port === 443 ? instances[0] : undefined;
    if (address === LOAD_BALANCER.address) return instances.find((each) => each.port === port);
    const machine = machineAt(this.#machines, address, from);
    if (!machine && !isLoopback(address)) throw new DialError(`dial tcp ${address}:${port}: connect: no route to host`);
    return instances.find((each) => each.machine === machine && each.port === port);
  }
}
