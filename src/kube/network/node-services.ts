import type { Network } from './network.ts';

function listens({ agent }: Network, host: string | undefined, program: string): boolean {
  return agent.hostListeners(host ?? '').some((listener) => listener.program === program);
}

export function runsKubeProxy(network: Network, host: string | undefined): boolean {
  return listens(network, host, 'kube-proxy');
}

/** The network plugin whose Pod runs on a node. */
export function pluginOn(network: Network, host: string | undefined): 'calico' | 'flannel' | undefined {
  if (listens(network, host, 'start_runit')) return 'calico';
  return listens(network, host, 'flanneld') ? 'flannel' : undefined;
}
