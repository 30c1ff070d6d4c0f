import type { Clock } from '../../base/clock.ts';
import { Listeners } from '../../base/listeners.ts';
import type { Machine } from '../../machine/machine.ts';
import { type Release, releaseAt } from '../../releases/index.ts';
import type { ManagerSettings } from '../api/component-settings.ts';
import type { ControlPlaneComponent, ControlPlaneHealth } from '../api/controller.ts';
import { isApiError } from '../api/errors.ts';
import type { Connection, Credentials } from '../api/request.ts';
import type { ApiServer } from '../apiserver/api-server.ts';
import type { Store } from '../apiserver/store.ts';
import type { ApiAccess, ClientConfig } from '../kubelet/service/client-config.ts';
import { ApiServers } from './api-servers.ts';
import { DialError } from './dial-error.ts';
import { Etcd } from './etcd/etcd.ts';
import { answerPastCache } from './etcd/stale-cache.ts';

export interface ControlPlaneParts {
  /** Asked for at its first use, since it is made after the kubelets that run its process. */
  apiServer(): ApiServer;
  store: Store;
  machines: ReadonlyMap<string, Machine>;
  clock: Clock;
  /** What the components count as until one of them has run. */
  version: string;
}

/** What the controllers take from the flags of the process that runs them. */
export interface LeaderSettings extends ManagerSettings {
  machine: Machine;
  version: string;
  clusterCidr: string | undefined;
  rootCa: string;
}

type Listener = (problem: string | undefined) => void;

/** Which of the control plane's processes run, and which of them reach each other. */
export class ControlPlane implements ControlPlaneHealth, ApiAccess {
  readonly etcd: Etcd;
  readonly apiServers: ApiServers;
  /** The processes of each component that reach the API server. Any one of them is enough. */
  readonly working = {
    'kube-scheduler': new Set<LeaderSettings>(),
    'kube-controller-manager': new Set<LeaderSettings>(),
  };
  readonly leaderChanges = new Listeners();
  readonly #checks = new Listeners();

  constructor({ apiServer, store, machines, clock, version }: ControlPlaneParts) {
    this.etcd = new Etcd(store, machines, clock);
    this.apiServers = new ApiServers(apiServer, machines, clock, version);
  }

  get managerSettings(): LeaderSettings | undefined {
    return [...this.working['kube-controller-manager']][0];
  }

  setWorking(component: keyof ControlPlane['working'], process: LeaderSettings, isWorking: boolean): void {
    if (isWorking) this.working[component].add(process);
    else this.working[component].delete(process);
    this.leaderChanges.notify();
  }

  isUp(component: ControlPlaneComponent): boolean {
    return (component === 'kube-apiserver' ? this.apiServers.serving : this.working[component]).size > 0;
  }

  releaseOf(component: ControlPlaneComponent): Release {
    const [leader] = component === 'kube-apiserver' ? [] : this.working[component];
    return releaseAt(leader?.version ?? this.apiServers.version);
  }

  /** Whether that machine's own process of a component does its work, as opposed to merely running. */
  worksOn(machine: Machine, component: ControlPlaneComponent | 'etcd'): boolean {
    if (component === 'etcd') return this.etcd.servesOn(machine);
    const processes = component === 'kube-apiserver' ? this.apiServers.serving : this.working[component];
    return [...processes].some((each) => each.machine === machine);
  }

  connect(server: string, credentials: Credentials, from: Machine | undefined): Connection {
    const { send, discover } = this.apiServers.connect(server, credentials, from);
    const { databases } = this.etcd;
    return {
      send: (request, warn) => answerPastCache(databases, request, (each) => send(each, warn)),
      discover,
    };
  }

  follow(from: Machine, config: ClientConfig, listener: Listener): () => void {
    return this.track(() => this.#problemOf(from, config), listener);
  }

  /** Reports a problem now, and again whenever `changed` finds it different. Returns a way to stop. */
  track(problemOf: () => string | undefined, listener: Listener): () => void {
    let last: string | undefined | null = null;
    const check = (): void => {
      const problem = problemOf();
      if (problem === last) return;
      last = problem;
      listener(problem);
    };
    const stop = this.#checks.add(check);
    check();
    return stop;
  }

  /** To be called when a server has come or gone, or etcd's members have changed. */
  changed(): void {
    this.#checks.notify();
  }

  #problemOf(from: Machine, { server, credentials }: ClientConfig): string | undefined {
    try {
      this.connect(server, credentials, from).discover();
      return undefined;
    } catch (error) {
      if (error instanceof DialError || isApiError(error)) return error.reason;
      throw error;
    }
  }
}
