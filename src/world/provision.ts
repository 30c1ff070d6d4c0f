import type { Clock } from '../base/clock.ts';
import type { Random } from '../base/random.ts';
import type { Client } from '../kube/api/client.ts';
import { API_PORT, LOAD_BALANCER } from '../kube/control-plane/api-servers.ts';
import { installCalico } from '../kube/control-plane/daemons/node-network.ts';
import { type Machine, STUDENT } from '../machine/machine.ts';
import { PKI_FOLDER, readClusterConfig } from '../programs/kubeadm/cluster/configuration.ts';
import { installCoreDns } from '../programs/kubeadm/cluster/core-dns.ts';
import { installKubeProxy } from '../programs/kubeadm/cluster/kube-proxy.ts';
import {
  allowJoining,
  bindAdministrators,
  bindKubeletClient,
  markControlPlane,
} from '../programs/kubeadm/cluster/membership.ts';
import { uploadClusterConfig, uploadKubeletConfig } from '../programs/kubeadm/cluster/shared-config.ts';
import { loadAuthority, SHARED_FILES } from '../programs/kubeadm/node/authorities.ts';
import { ensureCertificates } from '../programs/kubeadm/node/certificates.ts';
import { ADMIN_KUBECONFIG, ensureKubeconfigs, KUBECONFIGS } from '../programs/kubeadm/node/kubeconfigs.ts';
import { defaultKubeletConfig, writeKubeletFiles } from '../programs/kubeadm/node/kubelet-files.ts';
import { writeManifest } from '../programs/kubeadm/node/manifests.ts';
import { clusterEndpoint, type NodeSetup } from '../programs/kubeadm/node/node-setup.ts';
import { CONTROL_PLANE_COMPONENTS } from '../programs/kubeadm/releases.ts';
import { ROOT } from '../shell/files.ts';
import type { ClusterLayout, HostPlan } from './layout.ts';
import { calicoDaemonSet, POD_SUBNET } from './network-plugins.ts';

export interface Site {
  layout: ClusterLayout;
  plans: readonly HostPlan[];
  machines: ReadonlyMap<string, Machine>;
  client: Client;
  clock: Clock;
  random: Random;
  settle(): Promise<void>;
}

function copyPki(from: Machine, to: Machine, names: readonly string[]): void {
  for (const path of names.map((name) => `${PKI_FOLDER}/${name}`)) {
    to.files.write(path, from.files.read(path), { parents: true, mode: from.files.stat(path)?.mode });
  }
}

function shareAdminKubeconfig({ files }: Machine): void {
  const text = files.read(ADMIN_KUBECONFIG);
  for (const owner of [ROOT, STUDENT]) files.as(owner).write('.kube/config', text, { parents: true, mode: 0o600 });
}

function prepareControlPlane(node: NodeSetup, earlier: readonly NodeSetup[]): void {
  if (earlier[0]) copyPki(earlier[0].machine, node.machine, SHARED_FILES);
  ensureCertificates(node);
  ensureKubeconfigs(node, [...KUBECONFIGS.keys(), 'kubelet']);
  const members = earlier.map(({ machine }) => `${machine.hostname}=https://${machine.address}:2380`);
  writeManifest(node, 'etcd', members);
  for (const name of CONTROL_PLANE_COMPONENTS) writeManifest(node, name);
  shareAdminKubeconfig(node.machine);
}

function prepareWorker(node: NodeSetup, first: NodeSetup, authority: ReturnType<typeof loadAuthority>): void {
  copyPki(first.machine, node.machine, ['ca.crt']);
  ensureKubeconfigs(
    { ...node, cluster: { ...node.cluster, endpoint: clusterEndpoint(first) } },
    ['kubelet'],
    authority,
  );
}

function nodesOf({ layout, plans, machines, clock, random }: Site, role: HostPlan['role']): NodeSetup[] {
  const controlPlanes = plans.filter((plan) => plan.role === 'control-plane');
  const isBalanced = layout.controlPlaneEndpoint || controlPlanes.length > 1;
  const document = {
    controlPlaneEndpoint: isBalanced && `${LOAD_BALANCER.name}:${API_PORT}`,
    networking: { podSubnet: POD_SUBNET },
  };
  const cluster = readClusterConfig(document, controlPlanes[0]?.version ?? '');
  const chosen = plans.flatMap((plan) => (plan.role === role && machines.get(plan.hostname)) || []);
  return chosen.map((machine) => ({ machine, cluster, port: API_PORT, clock, random, say: () => {} }));
}

/** Leaves the machines as `kubeadm init` and `kubeadm join` would have, by the same steps, and switches them on. */
export async function provision(site: Site): Promise<void> {
  const { client, layout, machines } = site;
  const [controlPlanes, workers] = [nodesOf(site, 'control-plane'), nodesOf(site, 'worker')];
  const [first] = controlPlanes;
  const hasNetwork = layout.cni ?? true;
  for (const [index, node] of controlPlanes.entries()) prepareControlPlane(node, controlPlanes.slice(0, index));
  const authority = first && loadAuthority(first, 'ca');
  for (const node of workers) if (first && authority) prepareWorker(node, first, authority);
  for (const node of [...controlPlanes, ...workers]) {
    writeKubeletFiles(node, defaultKubeletConfig());
    if (hasNetwork) installCalico(node.machine);
  }
  const early = new Set(controlPlanes.map(({ machine }) => machine));
  for (const machine of early) machine.boot();
  await site.settle();
  for (const machine of machines.values()) if (!early.has(machine)) machine.boot();
  await site.settle();
  if (!first || !authority) return;

  bindAdministrators(client);
  bindKubeletClient(client, first);
  uploadClusterConfig(client, first);
  uploadKubeletConfig(client, first, defaultKubeletConfig());
  for (const node of controlPlanes) markControlPlane(client, node);
  allowJoining(client, first, `https://${clusterEndpoint(first)}`, authority.pem);
  installKubeProxy(client, first);
  if (hasNetwork) client.create('daemonsets.apps', calicoDaemonSet());
  installCoreDns(client, first);
  await site.settle();
}
