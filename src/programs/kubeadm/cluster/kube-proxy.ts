import { toYamlCached } from '../../../base/yaml/cached.ts';
import type { Client } from '../../../kube/api/client.ts';
import type { DaemonSet, PodSpec } from '../../../kube/api/generated/types.ts';
import type { Draft } from '../../../kube/api/objects.ts';
import { SERVICE_ACCOUNT_FOLDER } from '../../../kube/api/pods.ts';
import { DEFAULT_LOGGING } from '../node/kubelet-files.ts';
import { clusterEndpoint, type NodeSetup } from '../node/node-setup.ts';
import { imageOf, kubeadmReleaseOn } from '../releases.ts';
import { bindClusterRole, grantRead, group, SYSTEM_NAMESPACE as namespace, put, systemAccount } from './objects.ts';
import { JOINING_NODES } from './shared-config.ts';

const name = 'kube-proxy';
const FOLDER = '/var/lib/kube-proxy';

const HOST_VOLUMES = [
  { name: 'xtables-lock', hostPath: { path: '/run/xtables.lock', type: 'FileOrCreate' } },
  { name: 'lib-modules', hostPath: { path: '/lib/modules' } },
];

/** A DaemonSet for a part of the nodes' own networking, which runs on every node whatever its state. */
export function nodeDaemonSet(app: string, parts: PodSpec): Draft<DaemonSet> {
  const labels = { 'k8s-app': app };
  const spec = {
    hostNetwork: true,
    priorityClassName: 'system-node-critical',
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    tolerations: [{ operator: 'Exists' }],
    ...parts,
  };
  return {
    metadata: { name: app, namespace, labels },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  };
}

function configFiles(node: NodeSetup): Record<string, string> {
  const periods = { minSyncPeriod: '0s', syncPeriod: '0s' };
  const config = {
    apiVersion: 'kubeproxy.config.k8s.io/v1alpha1',
    kind: 'KubeProxyConfiguration',
    bindAddress: '0.0.0.0',
    bindAddressHardFail: false,
    clientConnection: { kubeconfig: `${FOLDER}/kubeconfig.conf` },
    clusterCIDR: node.cluster.podSubnet ?? '',
    configSyncPeriod: '0s',
    conntrack: { maxPerCore: null, min: null, tcpCloseWaitTimeout: null, tcpEstablishedTimeout: null },
    detectLocal: { bridgeInterface: '', interfaceNamePrefix: '' },
    detectLocalMode: '',
    enableProfiling: false,
    healthzBindAddress: '',
    hostnameOverride: '',
    nftables: { masqueradeAll: false, ...periods },
    nodePortAddresses: null,
    oomScoreAdj: null,
    portRange: '',
    showHiddenMetricsForVersion: '',
    winkernel: { enableDSR: false },
    iptables: { masqueradeAll: false, ...periods },
    ipvs: { scheduler: '', strictARP: false, ...periods },
    logging: DEFAULT_LOGGING,
    metricsBindAddress: '',
    mode: kubeadmReleaseOn(node.machine).has('kubeadmSetsProxyMode') ? 'iptables' : '',
  };
  const cluster = {
    'certificate-authority': `${SERVICE_ACCOUNT_FOLDER}/ca.crt`,
    server: `https://${clusterEndpoint(node)}`,
  };
  const kubeconfig = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'default',
    clusters: [{ name: 'default', cluster }],
    contexts: [{ name: 'default', context: { cluster: 'default', namespace: 'default', user: 'default' } }],
    users: [{ name: 'default', user: { tokenFile: `${SERVICE_ACCOUNT_FOLDER}/token` } }],
  };
  return { 'config.conf': toYamlCached(config), 'kubeconfig.conf': toYamlCached(kubeconfig) };
}

export function installKubeProxy(client: Client, node: NodeSetup): void {
  const metadata = { namespace, name };
  if (!client.find('configmaps', metadata)) {
    client.create('configmaps', { metadata: { ...metadata, labels: { app: name } }, data: configFiles(node) });
  }
  put(client, 'serviceaccounts', { metadata });
  bindClusterRole(client, 'kubeadm:node-proxier', 'system:node-proxier', systemAccount(name));
  grantRead(client, name, { resource: 'configmaps', ...metadata }, [group(JOINING_NODES)]);
  const container = {
    name,
    image: imageOf(name, node.cluster),
    command: ['/usr/local/bin/kube-proxy', `--config=${FOLDER}/config.conf`, '--hostname-override=$(NODE_NAME)'],
    env: [{ name: 'NODE_NAME', valueFrom: { fieldRef: { fieldPath: 'spec.nodeName' } } }],
    securityContext: { privileged: true },
    volumeMounts: [
      { name, mountPath: FOLDER },
      ...HOST_VOLUMES.map((each) => ({ name: each.name, mountPath: each.hostPath.path })),
    ],
  };
  const spec = {
    containers: [container],
    serviceAccountName: name,
    volumes: [{ name, configMap: { name } }, ...HOST_VOLUMES],
  };
  put(client, 'daemonsets.apps', nodeDaemonSet(name, spec));
  node.say('[addons] Applied essential addon: kube-proxy');
}
