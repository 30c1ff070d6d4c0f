import type { Machine } from '../../machine/machine.ts';
import type { Controller } from '../api/controller.ts';
import type { NodeAgent } from '../api/node-agent.ts';
import { createAgent } from './agent.ts';
import type { Daemon } from './daemons/daemon.ts';
import { DAEMONS } from './daemons/index.ts';
import { NodeImages } from './images/node-images.ts';
import { Fleet } from './node/fleet.ts';
import { heartbeat } from './node/heartbeat.ts';
import { podLink } from './node/pod-link.ts';
import { Tasks } from './runtime/tasks.ts';
import type { Surroundings } from './surroundings.ts';

export interface KubeletDependencies extends Omit<Surroundings, 'tasks' | 'daemons' | 'images' | 'network'> {
  /** By host name, which is also the name of the node. */
  machines: ReadonlyMap<string, Machine>;
  /** Behaviour that a higher layer gives to a command, such as a component of the control plane. */
  daemons: readonly Daemon[];
}

export interface Kubelets {
  controllers: Controller[];
  agent: NodeAgent;
  /** Resolves when every container's script has ended or is parked on the clock. */
  idle(): Promise<void>;
}

export function createKubelets({ machines, daemons, ...shared }: KubeletDependencies): Kubelets {
  const tasks = new Tasks(shared.clock);
  const images = new NodeImages();
  const network: Surroundings['network'] = (choose) => ({ view: shared.view, agent, machines, choose });
  const fleet = new Fleet({ ...shared, tasks, images, network, daemons: [...daemons, ...DAEMONS] }, machines);
  const agent: NodeAgent = createAgent(fleet, shared.view, images);
  return {
    controllers: [heartbeat(fleet), podLink(fleet)],
    agent,
    idle: () => tasks.idle(),
  };
}
