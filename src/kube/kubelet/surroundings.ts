import type { Clock } from '../../base/clock.ts';
import type { Random } from '../../base/random.ts';
import type { Program } from '../../shell/program.ts';
import type { Heartbeats } from '../api/heartbeats.ts';
import type { ContainerHandle } from '../api/node-agent.ts';
import type { Disks } from '../api/storage/disks.ts';
import type { ClusterView } from '../api/view.ts';
import type { Network } from '../network/network.ts';
import type { Daemon } from './daemons/daemon.ts';
import type { NodeImages } from './images/node-images.ts';
import type { Tasks } from './runtime/tasks.ts';
import type { KubeletProcesses } from './service/kubelet-process.ts';

/** What every kubelet and container of one world shares. */
export interface Surroundings {
  readonly clock: Clock;
  readonly random: Random;
  readonly view: ClusterView;
  readonly disks: Disks;
  readonly heartbeats: Heartbeats;
  readonly processes: KubeletProcesses;
  readonly tasks: Tasks;
  readonly images: NodeImages;
  /** The first with a command's name runs it, ahead of the image's own description of its server. */
  readonly daemons: readonly Daemon[];
  /** As a daemon reaches it. */
  network(choose: Network['choose']): Network;
  programsFor(container: ContainerHandle): readonly Program[];
}
