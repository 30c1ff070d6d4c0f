import type { Clock } from '../../../base/clock.ts';
import type { Random } from '../../../base/random.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { ClusterConfig } from '../cluster/configuration.ts';

/** A machine that kubeadm is working on. */
export interface NodeSetup {
  machine: Machine;
  cluster: ClusterConfig;
  /** Of its own API server. */
  port: number;
  clock: Clock;
  random: Random;
  say(line: string): void;
}

export function localEndpoint({ machine, port }: NodeSetup): string {
  return `${machine.address}:${port}`;
}

/** Where everything but this node's own components finds the API server. */
export function clusterEndpoint(node: NodeSetup): string {
  const { endpoint } = node.cluster;
  if (!endpoint) return localEndpoint(node);
  return endpoint.includes(':') ? endpoint : `${endpoint}:${node.port}`;
}
