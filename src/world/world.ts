import { Clock } from '../base/clock.ts';
import { Random } from '../base/random.ts';
import { Client } from '../kube/api/client.ts';
import { Heartbeats } from '../kube/api/heartbeats.ts';
import type { NodeAgent } from '../kube/api/node-agent.ts';
import { SYSTEM_USER } from '../kube/api/request.ts';
import { Disks } from '../kube/api/storage/disks.ts';
import type { ClusterView } from '../kube/api/view.ts';
import { ApiServer } from '../kube/apiserver/api-server.ts';
import { Store } from '../kube/apiserver/store.ts';
import { apiEndpoints } from '../kube/control-plane/api-endpoints.ts';
import { ControlPlane } from '../kube/control-plane/control-plane.ts';
import { systemDaemons } from '../kube/control-plane/daemons/index.ts';
import { leaderLease } from '../kube/control-plane/leader-leases.ts';
import { nodeApprover } from '../kube/control-plane/node-approver.ts';
import { podRanges } from '../kube/control-plane/pod-ranges.ts';
import { tokenCleaner } from '../kube/control-plane/token-cleaner.ts';
import { CONTROLLERS } from '../kube/controllers/index.ts';
import { ControllerManager } from '../kube/controllers/manager.ts';
import { rootCaPublisher } from '../kube/controllers/namespaces/furnishing.ts';
import { nodeLifecycle } from '../kube/controllers/nodes/lifecycle.ts';
import { taintEviction } from '../kube/controllers/nodes/taint-eviction.ts';
import { storageControllers } from '../kube/controllers/storage/index.ts';
import { createKubelets } from '../kube/kubelet/kubelets.ts';
import { defineKubeletServices } from '../kube/kubelet/service/kubelet-services.ts';
import { scheduler } from '../kube/scheduler/scheduler.ts';
import { type Machine, STUDENT } from '../machine/machine.ts';
import type { Place, ProgramContext, ShellRequest } from '../programs/context.ts';
import { programsFor } from '../programs/index.ts';
import { CURRENT_RELEASE, type Release } from '../releases/index.ts';
import type { Program } from '../shell/program.ts';
import { createShell } from '../shell/shell.ts';
import type { Shell } from '../shell/shell-options.ts';
import type { Terminal } from '../shell/terminal.ts';
import { ADDON_ADMISSION, ADDON_CONTROLLERS, addonDaemons, addonKinds, installAddons } from './addons/index.ts';
import { createHosts } from './hosts.ts';
import { type ClusterLayout, FIRST_HOST, planHosts } from './layout.ts';
import { provision } from './provision.ts';
import { Timeline } from './timeline.ts';

export interface WorldOptions {
  seed: number;
  startTime: number;
  /** The current one by default. */
  release?: Release | undefined;
  /** The standard cluster by default. */
  cluster?: ClusterLayout;
  /** Adds the host from which the exam starts. */
  jumpHost?: boolean;
  /** Names from ADDON_NAMES. */
  addons: readonly string[];
}

/** What a shell has beyond its machine, and passes on to the shells that are opened from it. */
export interface SessionExtras {
  programs?: readonly Program[];
  /** Other names for machines, which their prompts show. */
  promptHosts?: ReadonlyMap<string, string>;
  coaching?: boolean;
  onFault?(error: unknown): void;
}

export interface SessionOptions extends SessionExtras {
  terminal: Terminal;
  /** The control plane by default. */
  host?: string;
  /** `student` by default. */
  user?: string;
}

export interface World {
  readonly clock: Clock;
  readonly view: ClusterView;
  readonly agent: NodeAgent;
  readonly machines: ReadonlyMap<string, Machine>;
  readonly disks: Disks;
  readonly client: Client;
  readonly controlPlane: ControlPlane;
  /** When NoExecute taints will evict the Pods that tolerate them only for a time, by each Pod's uid. */
  readonly evictionDeadlines: ReadonlyMap<string, number>;
  /** The namespaces of Kubernetes itself and of the add-ons. */
  readonly systemNamespaces: readonly string[];
  openShell(options: SessionOptions): Shell;
  settle(): Promise<void>;
  advanceTo(time: number): Promise<void>;
}

export async function createWorld({
  seed,
  startTime,
  release = CURRENT_RELEASE,
  cluster = {},
  jumpHost = false,
  addons,
}: WorldOptions): Promise<World> {
  const clock = new Clock(startTime);
  const random = new Random(seed);
  const store = new Store();
  const plans = planHosts(cluster, release);
  const machines = createHosts(plans, jumpHost, clock, release);
  const controlPlane = new ControlPlane({
    store,
    machines,
    clock,
    version: cluster.version ?? release.version,
    apiServer: (): ApiServer => apiServer,
  });
  const heartbeats = new Heartbeats(clock);
  const disks = new Disks(clock, machines);
  const kubelets = createKubelets({
    view: store,
    clock,
    random: random.fork('kubelets'),
    machines,
    disks,
    heartbeats,
    processes: defineKubeletServices(machines.values(), {
      clock,
      view: store,
      api: controlPlane,
      random: random.fork('kubelet keys'),
    }),
    daemons: [...systemDaemons({ controlPlane, machines, clock, view: store }), ...addonDaemons(store)],
    programsFor: (container) => programsFor(contextFor({ kind: 'container', container })),
  });
  const apiServer = new ApiServer({
    store,
    clock,
    release: (): Release => controlPlane.releaseOf('kube-apiserver'),
    random: random.fork('api server'),
    settings: () => controlPlane.apiServers.settings,
    extraKinds: addonKinds(kubelets.agent),
    extraPlugins: ADDON_ADMISSION,
  });
  const client = new Client(apiServer.connect(SYSTEM_USER));
  const manager = new ControllerManager({ client, view: store, clock, random, health: controlPlane });
  const evictionDeadlines = new Map<string, number>();
  const controllers = [
    rootCaPublisher(() => controlPlane.managerSettings?.rootCa ?? ''),
    podRanges(controlPlane),
    apiEndpoints(controlPlane),
    leaderLease(controlPlane, 'kube-scheduler'),
    leaderLease(controlPlane, 'kube-controller-manager'),
    nodeApprover,
    tokenCleaner,
    nodeLifecycle(heartbeats),
    ...CONTROLLERS,
    taintEviction(evictionDeadlines),
    ...storageControllers(disks),
    scheduler,
    ...kubelets.controllers,
    ...ADDON_CONTROLLERS,
  ];
  for (const controller of controllers) manager.add(controller);
  const timeline = new Timeline(clock, manager, kubelets.idle);
  const programRandom = random.fork('programs');

  function contextFor(place: Place, session: SessionExtras = {}): ProgramContext {
    const from = place.kind === 'machine' ? place.machine : undefined;
    return {
      place,
      release,
      clock,
      random: programRandom,
      view: store,
      agent: kubelets.agent,
      machines,
      coaching: session.coaching ?? false,
      controlPlane,
      connect: (server, credentials) => controlPlane.connect(server, credentials, from),
      openShell: (nested) => openShell(session, nested),
    };
  }

  function openShell(session: SessionExtras, { machine, ...request }: ShellRequest): Shell {
    const context = contextFor({ kind: 'machine', machine }, session);
    const isInstalled = (command: string): boolean => machine.packages.hasCommand(command);
    const programs = [...programsFor(context), ...(session.programs ?? [])];
    const { files, hostname } = machine;
    return createShell({
      ...request,
      files,
      hostname,
      promptHost: session.promptHosts?.get(hostname),
      time: timeline,
      programs,
      isInstalled,
      onFault: session.onFault,
    });
  }

  const settle = (): Promise<void> => timeline.settle();
  const site = { layout: cluster, plans, machines, client, clock, random: random.fork('kubeadm'), settle };
  await apiServer.vouchFor(() => provision(site));
  await apiServer.vouchFor(() => {
    installAddons(client, addons, release);
    return settle();
  });
  const namespaces = store.list('namespaces').map(({ metadata }) => metadata.name);

  return {
    clock,
    view: store,
    agent: kubelets.agent,
    machines,
    disks,
    client,
    openShell(session): Shell {
      const { host = FIRST_HOST, terminal } = session;
      const machine = machines.get(host);
      if (!machine) throw new Error(`no machine is called ${host}`);
      const user = machine.users.find(({ name }) => name === session.user) ?? STUDENT;
      for (const { notices } of machines.values())
        notices.listeners.add((text) => terminal.write(`${text}\n`, 'stderr'));
      return openShell(session, { machine, user, terminal });
    },
    controlPlane,
    evictionDeadlines,
    systemNamespaces: namespaces.filter((name) => name !== 'default'),
    settle,
    advanceTo: (time) => timeline.advanceTo(time),
  };
}
