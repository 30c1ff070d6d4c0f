import type { Daemon } from '../../kubelet/daemons/daemon.ts';
import { apiServer } from './api-server.ts';
import { type ComponentSurroundings, componentDaemon } from './component.ts';
import { coreDns } from './core-dns.ts';
import { etcd } from './etcd.ts';
import { controllerManager, scheduler } from './leaders.ts';
import { calico, flannel, kubeProxy } from './node-network.ts';

const COMPONENTS = [etcd, apiServer, scheduler, controllerManager, kubeProxy, calico, flannel, coreDns];

export function systemDaemons(surroundings: ComponentSurroundings): Daemon[] {
  return COMPONENTS.map((definition) => componentDaemon(definition, surroundings));
}
