import { etcdVersionOf, type Release } from '../../releases/index.ts';
import { CONTAINERD_UNIT, KUBEADM_DROP_IN, KUBELET_UNIT, simpleUnit } from './unit-texts.ts';

export interface PackageDefinition {
  description: string;
  /** Its version in Ubuntu's archive, where it is there. Some move with the release of Kubernetes. */
  ubuntuVersion?: string | ((release: Release) => string);
  depends?: readonly string[];
  /** A command with one of these names runs only while its file is there. */
  binaries?: readonly string[];
  /** Those under /etc are the owner's to change: an upgrade or a removal keeps them. */
  files?: Readonly<Record<string, string>>;
  /** Enabled and started by the first install; `kubelet` is only enabled. */
  service?: { name: string; enable: boolean; start: boolean };
}

const UNITS = '/usr/lib/systemd/system';
const CNI_PLUGINS = ['bandwidth', 'bridge', 'firewall', 'host-local', 'loopback', 'portmap', 'ptp', 'tuning'];

const DEFINITIONS: Record<string, PackageDefinition> = {
  'apt-transport-https': { description: 'transitional package for https support', ubuntuVersion: '2.8.3' },
  'bash-completion': {
    description: 'programmable completion for the bash shell',
    ubuntuVersion: '1:2.11-8',
    files: { '/usr/share/bash-completion/bash_completion': '', '/etc/bash_completion': '' },
  },
  'ca-certificates': { description: 'common CA certificates', ubuntuVersion: '20240203' },
  conntrack: { description: 'connection tracking tool', ubuntuVersion: '1:1.4.8-1ubuntu1' },
  containerd: {
    description: 'daemon to control runC',
    ubuntuVersion: ({ companions }) => `${companions.containerd}-0ubuntu1~24.04.1`,
    depends: ['runc'],
    binaries: ['/usr/bin/containerd', '/usr/bin/ctr'],
    files: {
      [`${UNITS}/containerd.service`]: CONTAINERD_UNIT,
    },
    service: { name: 'containerd', enable: true, start: true },
  },
  'cri-dockerd': {
    description: 'CRI shim for Docker Engine',
    binaries: ['/usr/bin/cri-dockerd'],
    files: {
      [`${UNITS}/cri-docker.service`]: simpleUnit(
        'CRI Interface for Docker Application Container Engine',
        '/usr/bin/cri-dockerd --container-runtime-endpoint fd://',
      ),
    },
    service: { name: 'cri-docker', enable: false, start: false },
  },
  'cri-tools': { description: 'command-line tools for container runtimes', binaries: ['/usr/bin/crictl'] },
  cron: {
    description: 'process scheduling daemon',
    ubuntuVersion: '3.0pl1-184ubuntu2',
    binaries: ['/usr/sbin/cron'],
    files: {
      [`${UNITS}/cron.service`]: simpleUnit('Regular background program processing daemon', '/usr/sbin/cron -f -P'),
    },
    service: { name: 'cron', enable: true, start: true },
  },
  curl: {
    description: 'command line tool for transferring data',
    ubuntuVersion: '8.5.0-2ubuntu10.6',
    binaries: ['/usr/bin/curl'],
  },
  'etcd-client': {
    description: 'command-line clients for etcd',
    ubuntuVersion: (release) => `${etcdVersionOf(release)}-1`,
    binaries: ['/usr/bin/etcdctl', '/usr/bin/etcdutl'],
  },
  gnupg: { description: 'GNU privacy guard, the whole suite', ubuntuVersion: '2.4.4-2ubuntu17.3', depends: ['gpg'] },
  gpg: { description: 'GNU Privacy Guard', ubuntuVersion: '2.4.4-2ubuntu17.3' },
  jq: {
    description: 'command-line JSON processor',
    ubuntuVersion: '1.7.1-3ubuntu0.24.04.1',
    binaries: ['/usr/bin/jq'],
  },
  kubeadm: {
    description: 'Command-line utility for administering a Kubernetes cluster',
    depends: ['cri-tools'],
    binaries: ['/usr/bin/kubeadm'],
    files: { [`${UNITS}/kubelet.service.d/10-kubeadm.conf`]: KUBEADM_DROP_IN },
  },
  kubectl: {
    description: 'Command-line utility for interacting with a Kubernetes cluster',
    binaries: ['/usr/bin/kubectl'],
  },
  kubelet: {
    description: 'Node agent for Kubernetes clusters',
    depends: ['kubernetes-cni'],
    binaries: ['/usr/bin/kubelet'],
    files: { [`${UNITS}/kubelet.service`]: KUBELET_UNIT, '/etc/default/kubelet': 'KUBELET_EXTRA_ARGS=\n' },
    service: { name: 'kubelet', enable: true, start: false },
  },
  'kubernetes-cni': {
    description: 'Binaries required to provision container networking',
    binaries: CNI_PLUGINS.map((name) => `/opt/cni/bin/${name}`),
  },
  nano: { description: 'small text editor', ubuntuVersion: '7.2-2ubuntu0.1' },
  'net-tools': {
    description: 'networking toolkit',
    ubuntuVersion: '2.10-0.1ubuntu4.4',
    binaries: ['/usr/bin/netstat'],
  },
  'openssh-server': {
    description: 'secure shell server',
    ubuntuVersion: '1:9.6p1-3ubuntu13.14',
    binaries: ['/usr/sbin/sshd'],
    files: { [`${UNITS}/ssh.service`]: simpleUnit('OpenBSD Secure Shell server', '/usr/sbin/sshd -D') },
    service: { name: 'ssh', enable: true, start: true },
  },
  runc: {
    description: 'Open Container Project runtime',
    ubuntuVersion: '1.3.3-0ubuntu1~24.04.2',
    binaries: ['/usr/sbin/runc'],
  },
  socat: { description: 'relay for two-way data transfer', ubuntuVersion: '1.8.0.0-4build3' },
  stress: { description: 'tool to put load on a computer', ubuntuVersion: '1.0.7-1', binaries: ['/usr/bin/stress'] },
  vim: { description: 'enhanced vi editor', ubuntuVersion: '2:9.1.0016-1ubuntu7.9' },
  wget: {
    description: 'retrieves files from the web',
    ubuntuVersion: '1.21.4-1ubuntu4.1',
    binaries: ['/usr/bin/wget'],
  },
};

export const CATALOGUE: ReadonlyMap<string, PackageDefinition> = new Map(Object.entries(DEFINITIONS));

export const BASE_PACKAGES = [
  'bash-completion',
  'ca-certificates',
  'cron',
  'curl',
  'gpg',
  'jq',
  'nano',
  'net-tools',
  'openssh-server',
  'vim',
  'wget',
];
export const RUNTIME_PACKAGES = ['runc', 'containerd', 'etcd-client', 'cri-tools', 'kubernetes-cni'];
export const KUBERNETES_PACKAGES = ['kubeadm', 'kubectl', 'kubelet'];
