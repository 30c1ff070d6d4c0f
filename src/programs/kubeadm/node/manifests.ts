import { compareText } from '../../../base/text.ts';
import { toYamlCached } from '../../../base/yaml/cached.ts';
import {
  DNS_DOMAIN,
  KUBERNETES_FOLDER,
  MANIFEST_FOLDER,
  PKI_FOLDER as PKI,
  SERVICE_SUBNET,
} from '../cluster/configuration.ts';
import { imageOf } from '../releases.ts';
import { localEndpoint, type NodeSetup } from './node-setup.ts';
import { type ComponentPlan, type HostMount, staticPod } from './static-pod.ts';

type Plan = Omit<ComponentPlan, 'name' | 'image'>;

const CERTIFICATE_MOUNTS: readonly HostMount[] = [
  { name: 'ca-certs', path: '/etc/ssl/certs' },
  { name: 'etc-ca-certificates', path: '/etc/ca-certificates' },
  { name: 'k8s-certs', path: PKI },
  { name: 'usr-local-share-ca-certificates', path: '/usr/local/share/ca-certificates' },
  { name: 'usr-share-ca-certificates', path: '/usr/share/ca-certificates' },
];
const VOLUME_PLUGINS: HostMount = {
  name: 'flexvolume-dir',
  path: '/usr/libexec/kubernetes/kubelet-plugins/volume/exec',
  isWritable: true,
};
const LOOPBACK = '127.0.0.1';

/** @param others The members that it joins, each as `name=url`. */
function etcd({ machine: { hostname, address }, cluster }: NodeSetup, others: readonly string[]): Plan {
  const [clientUrl, peerUrl] = [`https://${address}:2379`, `https://${address}:2380`];
  return {
    annotations: { 'kubeadm.kubernetes.io/etcd.advertise-client-urls': clientUrl },
    flags: {
      'advertise-client-urls': clientUrl,
      'cert-file': `${PKI}/etcd/server.crt`,
      'client-cert-auth': 'true',
      'data-dir': cluster.etcdDataDir,
      'feature-gates': 'InitialCorruptCheck=true',
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': [...others, `${hostname}=${peerUrl}`].join(),
      'initial-cluster-state': others.length > 0 ? 'existing' : undefined,
      'key-file': `${PKI}/etcd/server.key`,
      'listen-client-urls': `https://${LOOPBACK}:2379,${clientUrl}`,
      'listen-metrics-urls': `http://${LOOPBACK}:2381`,
      'listen-peer-urls': peerUrl,
      name: hostname,
      'peer-cert-file': `${PKI}/etcd/peer.crt`,
      'peer-client-cert-auth': 'true',
      'peer-key-file': `${PKI}/etcd/peer.key`,
      'peer-trusted-ca-file': `${PKI}/etcd/ca.crt`,
      'snapshot-count': '10000',
      'trusted-ca-file': `${PKI}/etcd/ca.crt`,
      'watch-progress-notify-interval': '5s',
    },
    extraArgs: cluster.extraArgs.etcd,
    requests: { cpu: '100m', memory: '100Mi' },
    mounts: [
      { name: 'etcd-data', path: cluster.etcdDataDir, isWritable: true },
      { name: 'etcd-certs', path: `${PKI}/etcd`, isWritable: true },
    ],
    health: { host: LOOPBACK, port: 2381, scheme: 'HTTP', live: '/livez', ready: '/readyz', started: '/readyz' },
  };
}

function apiServer(node: NodeSetup): Plan {
  const { machine, cluster, port } = node;
  return {
    annotations: { 'kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint': localEndpoint(node) },
    flags: {
      'advertise-address': machine.address,
      'allow-privileged': 'true',
      'authorization-mode': 'Node,RBAC',
      'client-ca-file': `${PKI}/ca.crt`,
      'enable-admission-plugins': 'NodeRestriction',
      'enable-bootstrap-token-auth': 'true',
      'etcd-cafile': `${PKI}/etcd/ca.crt`,
      'etcd-certfile': `${PKI}/apiserver-etcd-client.crt`,
      'etcd-keyfile': `${PKI}/apiserver-etcd-client.key`,
      'etcd-servers': `https://${LOOPBACK}:2379`,
      'kubelet-client-certificate': `${PKI}/apiserver-kubelet-client.crt`,
      'kubelet-client-key': `${PKI}/apiserver-kubelet-client.key`,
      'kubelet-preferred-address-types': 'InternalIP,ExternalIP,Hostname',
      'proxy-client-cert-file': `${PKI}/front-proxy-client.crt`,
      'proxy-client-key-file': `${PKI}/front-proxy-client.key`,
      'requestheader-allowed-names': 'front-proxy-client',
      'requestheader-client-ca-file': `${PKI}/front-proxy-ca.crt`,
      'requestheader-extra-headers-prefix': 'X-Remote-Extra-',
      'requestheader-group-headers': 'X-Remote-Group',
      'requestheader-username-headers': 'X-Remote-User',
      'secure-port': String(port),
      'service-account-issuer': `https://kubernetes.default.svc.${DNS_DOMAIN}`,
      'service-account-key-file': `${PKI}/sa.pub`,
      'service-account-signing-key-file': `${PKI}/sa.key`,
      'service-cluster-ip-range': SERVICE_SUBNET,
      'tls-cert-file': `${PKI}/apiserver.crt`,
      'tls-private-key-file': `${PKI}/apiserver.key`,
    },
    extraArgs: cluster.extraArgs.apiServer,
    requests: { cpu: '250m' },
    mounts: CERTIFICATE_MOUNTS,
    health: { host: machine.address, port, scheme: 'HTTPS', live: '/livez', ready: '/readyz' },
  };
}

function leaderFlags(kubeconfig: string): Plan['flags'] {
  return {
    'authentication-kubeconfig': kubeconfig,
    'authorization-kubeconfig': kubeconfig,
    'bind-address': LOOPBACK,
    kubeconfig,
    'leader-elect': 'true',
  };
}

function controllerManager({ cluster }: NodeSetup): Plan {
  const kubeconfig = `${KUBERNETES_FOLDER}/controller-manager.conf`;
  const { podSubnet } = cluster;
  return {
    flags: {
      ...leaderFlags(kubeconfig),
      ...(podSubnet && {
        'allocate-node-cidrs': 'true',
        'cluster-cidr': podSubnet,
        'service-cluster-ip-range': SERVICE_SUBNET,
      }),
      'client-ca-file': `${PKI}/ca.crt`,
      'cluster-name': cluster.name,
      'cluster-signing-cert-file': `${PKI}/ca.crt`,
      'cluster-signing-key-file': `${PKI}/ca.key`,
      controllers: '*,bootstrapsigner,tokencleaner',
      'requestheader-client-ca-file': `${PKI}/front-proxy-ca.crt`,
      'root-ca-file': `${PKI}/ca.crt`,
      'service-account-private-key-file': `${PKI}/sa.key`,
      'use-service-account-credentials': 'true',
    },
    extraArgs: cluster.extraArgs.controllerManager,
    requests: { cpu: '200m' },
    mounts: [...CERTIFICATE_MOUNTS, VOLUME_PLUGINS, { name: 'kubeconfig', path: kubeconfig, isFile: true }].sort(
      (a, b) => compareText(a.name, b.name),
    ),
    health: { host: LOOPBACK, port: 10_257, scheme: 'HTTPS', live: '/healthz' },
  };
}

function scheduler({ cluster }: NodeSetup): Plan {
  const kubeconfig = `${KUBERNETES_FOLDER}/scheduler.conf`;
  return {
    flags: leaderFlags(kubeconfig),
    extraArgs: cluster.extraArgs.scheduler,
    requests: { cpu: '100m' },
    mounts: [{ name: 'kubeconfig', path: kubeconfig, isFile: true }],
    health: { host: LOOPBACK, port: 10_259, scheme: 'HTTPS', live: '/livez', ready: '/readyz' },
  };
}

const PLANS = {
  etcd,
  'kube-apiserver': apiServer,
  'kube-controller-manager': controllerManager,
  'kube-scheduler': scheduler,
};
export type StaticComponent = keyof typeof PLANS;

export const manifestPath = (name: StaticComponent): string => `${MANIFEST_FOLDER}/${name}.yaml`;

export function manifestOf(node: NodeSetup, name: StaticComponent, otherEtcdMembers: readonly string[] = []): string {
  return toYamlCached(staticPod({ name, image: imageOf(name, node.cluster), ...PLANS[name](node, otherEtcdMembers) }));
}

export function writeManifest(node: NodeSetup, name: StaticComponent, otherEtcdMembers?: readonly string[]): void {
  node.say(
    name === 'etcd'
      ? `[etcd] Creating static Pod manifest for local etcd in "${MANIFEST_FOLDER}"`
      : `[control-plane] Creating static Pod manifest for "${name}"`,
  );
  node.machine.files.write(manifestPath(name), manifestOf(node, name, otherEtcdMembers), {
    parents: true,
    mode: 0o600,
  });
}
