import type { Clock } from '../base/clock.ts';
import type { Random } from '../base/random.ts';
import type { ContainerHandle, NodeAgent } from '../kube/api/node-agent.ts';
import type { Connection, Credentials } from '../kube/api/request.ts';
import type { ClusterView } from '../kube/api/view.ts';
import type { ControlPlane } from '../kube/control-plane/control-plane.ts';
import type { Machine } from '../machine/machine.ts';
import type { Release } from '../releases/index.ts';
import type { User } from '../shell/files.ts';
import type { Shell } from '../shell/shell-options.ts';
import type { Terminal } from '../shell/terminal.ts';

/** Where a program runs. */
export type Place = { kind: 'machine'; machine: Machine } | { kind: 'container'; container: ContainerHandle };

export interface ShellRequest {
  machine: Machine;
  user: User;
  terminal: Terminal;
  isPiped?: boolean;
  depth?: number;
  cwd?: string;
  env?: Readonly<Record<string, string>>;
}

/** What the world lends to the programs of one shell. */
export interface ProgramContext {
  readonly place: Place;
  /** The newest release in this world. A program goes by its own version, and by this only where it has none. */
  readonly release: Release;
  readonly clock: Clock;
  readonly random: Random;
  /** For Tab, and for what a real program would learn without the API server. All else goes through `connect`. */
  readonly view: ClusterView;
  readonly agent: NodeAgent;
  /** By host name. */
  readonly machines: ReadonlyMap<string, Machine>;
  /** For the programs that speak to etcd or look after the control plane. */
  readonly controlPlane: ControlPlane;
  /** True in practice, where a program may add a line of advice that the real one would not print. */
  readonly coaching: boolean;
  /** Throws a ConnectionError where nothing answers at the server's URL. */
  connect(server: string, credentials: Credentials): Connection;
  /** A shell on any machine, with the same extras as this one, as `ssh` and `sudo` open. */
  openShell(request: ShellRequest): Shell;
}
