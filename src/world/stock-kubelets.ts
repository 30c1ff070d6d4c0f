import { KUBERNETES_VERSION } from '../kube/api/version.ts';
import type { KubeletProcess, KubeletProcesses } from '../kube/kubelet/service/kubelet-process.ts';
import type { Machine } from '../machine/machine.ts';

const STOCK_PROCESS: KubeletProcess = {
  version: KUBERNETES_VERSION,
  staticPodPath: undefined,
  clusterDns: ['10.96.0.10'],
  clusterDomain: 'cluster.local',
  maxPods: 110,
  nodeLabels: {},
  reachesApiServer: () => true,
  complain: () => {},
};

/** Kubelets with kubeadm's defaults and a Pod network, each of which runs while its service is active. */
export function stockKubelets(machines: ReadonlyMap<string, Machine>): KubeletProcesses {
  for (const { files } of machines.values())
    files.write('/etc/cni/net.d/10-calico.conflist', '{}\n', { parents: true });
  return {
    on: (hostname) => (machines.get(hostname)?.services.isActive('kubelet') ? STOCK_PROCESS : undefined),
    onChange(listener): void {
      for (const [hostname, { services }] of machines) services.onChange(() => listener(hostname));
    },
  };
}
