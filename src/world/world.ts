import { Clock } from '../base/clock.ts';
import { Random } from '../base/random.ts';
import { Client } from '../kube/api/client.ts';
import { ConnectionError } from '../kube/api/errors.ts';
import { Heartbeats } from '../kube/api/heartbeats.ts';
import type { NodeAgent } from '../kube/api/node-agent.ts';
import { type Connection, type Credentials, SYSTEM_USER, type UserInfo } from '../kube/api/request.ts';
import { KUBERNETES_VERSION } from '../kube/api/version.ts';
import type { ClusterView } from '../kube/api/view.ts';
import { ApiServer } from '../kube/apiserver/api-server.ts';
import { Store } from '../kube/apiserver/store.ts';
import { CONTROLLERS } from '../kube/controllers/index.ts';
import { ControllerManager } from '../kube/controllers/manager.ts';
import { rootCaPublisher } from '../kube/controllers/namespaces/furnishing.ts';
import { nodeLifecycle } from '../kube/controllers/nodes/lifecycle.ts';
import { createKubelets } from '../kube/kubelet/kubelets.ts';
import { scheduler } from '../kube/scheduler/scheduler.ts';
import { createMachine, type Machine, STUDENT } from '../machine/machine.ts';
import type { Place, ProgramContext, ShellRequest } from '../programs/context.ts';
import { programsFor } from '../programs/index.ts';
import type { User } from '../shell/files.ts';
import type { Program } from '../shell/program.ts';
import { createShell } from '../shell/shell.ts';
import type { Shell } from '../shell/shell-options.ts';
import type { Terminal } from '../shell/terminal.ts';
import { ADDON_CONTROLLERS, addonKinds, installAddons } from './addons/index.ts';
import { installAdminKubeconfig } from './admin-kubeconfig.ts';
import { CONTROL_PLANE, installSystemWorkloads, registerNodes, STANDARD_NODES } from './standard-cluster.ts';
import { stockKubelets } from './stock-kubelets.ts';
import { Timeline } from './timeline.ts';

export interface WorldOptions {
  seed: number;
  startTime: number;
  /** Names from ADDON_NAMES. */
  addons: readonly string[];
}

export interface SessionOptions {
  terminal: Terminal;
  /** The control plane by default. */
  host?: string;
  /** `student` by default. */
  user?: User;
  /** Extra commands, which shells opened from this one have too. */
  programs?: readonly Program[];
  coaching?: boolean;
  onFault?(error: unknown): void;
}

export interface World {
  readonly clock: Clock;
  readonly view: ClusterView;
  readonly agent: NodeAgent;
  readonly machines: ReadonlyMap<string, Machine>;
  readonly client: Client;
  openShell(options: SessionOptions): Shell;
  settle(): Promise<void>;
  advanceTo(time: number): Promise<void>;
}

const SERVER = `https://${CONTROL_PLANE.address}:6443`;
const ADMIN: UserInfo = { name: 'kubernetes-admin', groups: ['system:masters', 'system:authenticated'] };

export async function createWorld({ seed, startTime, addons }: WorldOptions): Promise<World> {
  const clock = new Clock(startTime);
  const random = new Random(seed);
  const store = new Store();
  const machines = new Map(
    STANDARD_NODES.map((plan) => [
      plan.hostname,
      createMachine({ ...plan, clock, kubernetesVersion: KUBERNETES_VERSION }),
    ]),
  );
  const heartbeats = new Heartbeats(clock);
  const kubelets = createKubelets({
    view: store,
    clock,
    random: random.fork('kubelets'),
    machines,
    heartbeats,
    processes: stockKubelets(machines),
    programsFor: (container) => programsFor(contextFor({ kind: 'container', container })),
  });
  const apiServer = new ApiServer({
    store,
    clock,
    random: random.fork('api server'),
    extraKinds: addonKinds(kubelets.agent),
  });
  const client = new Client(apiServer.connect(SYSTEM_USER));
  const health = { isUp: (): boolean => true };
  const manager = new ControllerManager({ client, view: store, clock, random, health });
  const controlPlane = [rootCaPublisher(() => ''), nodeLifecycle(heartbeats), ...CONTROLLERS, scheduler];
  for (const controller of [...controlPlane, ...kubelets.controllers, ...ADDON_CONTROLLERS]) manager.add(controller);
  const timeline = new Timeline(clock, manager, kubelets.idle);
  const programRandom = random.fork('programs');

  function connect(server: string, { impersonate }: Credentials): Connection {
    if (server === SERVER) return apiServer.connect(impersonate ?? ADMIN);
    const address = server.replace(/^https?:\/\//, '');
    throw new ConnectionError(
      `The connection to the server ${address} was refused - did you specify the right host or port?`,
    );
  }

  function contextFor(place: Place, session?: SessionOptions): ProgramContext {
    return {
      place,
      clock,
      random: programRandom,
      view: store,
      agent: kubelets.agent,
      machines,
      coaching: session?.coaching ?? false,
      connect,
      openShell: (nested) => openShell(session ?? nested, nested),
    };
  }

  function openShell(session: SessionOptions, { machine, ...request }: ShellRequest): Shell {
    const context = contextFor({ kind: 'machine', machine }, session);
    const isInstalled = (command: string): boolean => machine.packages.hasCommand(command);
    const programs = [...programsFor(context), ...(session.programs ?? [])];
    const { files, hostname } = machine;
    return createShell({
      ...request,
      files,
      hostname,
      time: timeline,
      programs,
      isInstalled,
      onFault: session.onFault,
    });
  }

  for (const machine of machines.values()) installAdminKubeconfig(machine, SERVER, random.hex(32));
  apiServer.bootstrap();
  registerNodes(client);
  await timeline.settle();
  installSystemWorkloads(client);
  installAddons(client, addons);
  await timeline.settle();

  return {
    clock,
    view: store,
    agent: kubelets.agent,
    machines,
    client,
    openShell(session): Shell {
      const { host = CONTROL_PLANE.hostname, user = STUDENT, terminal } = session;
      const machine = machines.get(host);
      if (!machine) throw new Error(`no machine is called ${host}`);
      return openShell(session, { machine, user, terminal });
    },
    settle: () => timeline.settle(),
    advanceTo: (time) => timeline.advanceTo(time),
  };
}
