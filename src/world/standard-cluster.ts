import type { Client } from '../kube/api/client.ts';
import type { Container, DaemonSet, Deployment, Node, Pod, Service } from '../kube/api/generated/types.ts';
import type { Draft } from '../kube/api/objects.ts';
import { KUBERNETES_VERSION } from '../kube/api/version.ts';

export interface NodePlan {
  hostname: string;
  address: string;
  podCidr: string;
  isControlPlane: boolean;
}

export const CONTROL_PLANE: NodePlan = {
  hostname: 'controlplane',
  address: '192.0.2.10',
  podCidr: '10.244.0.0/24',
  isControlPlane: true,
};

export const STANDARD_NODES: readonly NodePlan[] = [
  CONTROL_PLANE,
  { hostname: 'worker-1', address: '192.0.2.11', podCidr: '10.244.1.0/24', isControlPlane: false },
  { hostname: 'worker-2', address: '192.0.2.12', podCidr: '10.244.2.0/24', isControlPlane: false },
];

const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane';
const namespace = 'kube-system';

const componentImage = (name: string): string => `registry.k8s.io/${name}:${KUBERNETES_VERSION}`;

function node({ hostname, address, podCidr, isControlPlane }: NodePlan): Draft<Node> {
  const roleLabels = { [CONTROL_PLANE_ROLE]: '', 'node.kubernetes.io/exclude-from-external-load-balancers': '' };
  const labels = {
    'beta.kubernetes.io/arch': 'amd64',
    'beta.kubernetes.io/os': 'linux',
    'kubernetes.io/arch': 'amd64',
    'kubernetes.io/hostname': hostname,
    'kubernetes.io/os': 'linux',
    ...(isControlPlane && roleLabels),
  };
  return {
    metadata: { name: hostname, labels },
    spec: { podCIDR: podCidr, ...(isControlPlane && { taints: [{ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' }] }) },
    status: {
      addresses: [
        { type: 'InternalIP', address },
        { type: 'Hostname', address: hostname },
      ],
      capacity: { cpu: '2', memory: '4Gi', 'ephemeral-storage': '20Gi', pods: '110' },
    },
  };
}

function nodeDaemon(name: string, image: string): Draft<DaemonSet> {
  const labels = { 'k8s-app': name };
  const spec = {
    hostNetwork: true,
    priorityClassName: 'system-node-critical',
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    tolerations: [{ operator: 'Exists' }],
    containers: [{ name, image }],
  };
  return {
    metadata: { name, namespace, labels },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  };
}

const DNS_LABELS = { 'k8s-app': 'kube-dns' };

function coreDns(): Draft<Deployment> {
  const resources = { requests: { cpu: '100m', memory: '70Mi' }, limits: { memory: '170Mi' } };
  const spec = {
    priorityClassName: 'system-cluster-critical',
    nodeSelector: { [CONTROL_PLANE_ROLE]: '' },
    tolerations: [
      { key: 'CriticalAddonsOnly', operator: 'Exists' },
      { key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' },
    ],
    containers: [{ name: 'coredns', image: 'registry.k8s.io/coredns/coredns:v1.12.1', resources }],
  };
  return {
    metadata: { name: 'coredns', namespace, labels: DNS_LABELS },
    spec: { replicas: 2, selector: { matchLabels: DNS_LABELS }, template: { metadata: { labels: DNS_LABELS }, spec } },
  };
}

function dnsService(): Draft<Service> {
  const ports = [
    { name: 'dns', port: 53, protocol: 'UDP' },
    { name: 'dns-tcp', port: 53, protocol: 'TCP' },
  ];
  return {
    metadata: { name: 'kube-dns', namespace, labels: DNS_LABELS },
    spec: { clusterIP: '10.96.0.10', selector: DNS_LABELS, ports },
  };
}

function mirrorPod(container: Container): Draft<Pod> {
  return {
    metadata: {
      name: `${container.name}-${CONTROL_PLANE.hostname}`,
      namespace,
      labels: { component: container.name, tier: 'control-plane' },
      annotations: { 'kubernetes.io/config.mirror': container.name, 'kubernetes.io/config.source': 'file' },
    },
    spec: {
      nodeName: CONTROL_PLANE.hostname,
      hostNetwork: true,
      priorityClassName: 'system-node-critical',
      tolerations: [{ operator: 'Exists', effect: 'NoExecute' }],
      containers: [container],
    },
  };
}

function controlPlaneContainers(): Container[] {
  const cpuOf = { 'kube-apiserver': '250m', 'kube-controller-manager': '200m', 'kube-scheduler': '100m' };
  return [
    { name: 'etcd', image: 'registry.k8s.io/etcd:3.6.5-0', resources: { requests: { cpu: '100m', memory: '100Mi' } } },
    ...Object.entries(cpuOf).map(([name, cpu]) => ({
      name,
      image: componentImage(name),
      resources: { requests: { cpu } },
    })),
  ];
}

export function registerNodes(client: Client): void {
  for (const plan of STANDARD_NODES) client.create('nodes', node(plan));
}

export function installSystemWorkloads(client: Client): void {
  client.create('daemonsets.apps', nodeDaemon('kube-proxy', componentImage('kube-proxy')));
  client.create('daemonsets.apps', nodeDaemon('calico-node', 'calico/node:v3.30.3'));
  client.create('deployments.apps', coreDns());
  client.create('services', dnsService());
  for (const container of controlPlaneContainers()) client.create('pods', mirrorPod(container));
}
