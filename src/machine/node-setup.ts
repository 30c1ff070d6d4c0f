import type { FileSystem } from '../shell/files.ts';
import { BASE_PACKAGES, KUBERNETES_PACKAGES, RUNTIME_PACKAGES } from './packages/catalogue.ts';
import type { Packages } from './packages/packages.ts';
import { kubernetesRepository } from './packages/repositories.ts';
import { CONTAINERD_CONFIG, CONTAINERD_DEFAULTS, CONTAINERD_SOCKET } from './systemd/containerd.ts';

const KEYRING = '/etc/apt/keyrings/kubernetes-apt-keyring.gpg';

const KERNEL_SETTINGS = `net.bridge.bridge-nf-call-iptables = 1
net.bridge.bridge-nf-call-ip6tables = 1
net.ipv4.ip_forward = 1
`;

function installNewest(packages: Packages, names: readonly string[]): void {
  for (const name of names) packages.install(name, packages.candidate(name) ?? '');
}

/** Installs the stock packages, and names the Kubernetes repository where there is a version to follow. */
export function installBase(files: FileSystem, packages: Packages, kubernetesVersion: string | undefined): void {
  const minor = kubernetesVersion?.match(/\d+\.\d+/)?.[0];
  if (minor) {
    files.write(KEYRING, 'Kubernetes release key\n', { parents: true });
    files.write(
      '/etc/apt/sources.list.d/kubernetes.list',
      `deb [signed-by=${KEYRING}] ${kubernetesRepository(minor)}/ /\n`,
    );
  }
  packages.update();
  installNewest(packages, BASE_PACKAGES);
}

/** What the installation guide has done to a host before `kubeadm` runs there. */
export function prepareNode(files: FileSystem, packages: Packages, kubernetesVersion: string): void {
  files.write('/etc/modules-load.d/k8s.conf', 'overlay\nbr_netfilter\n');
  files.write('/etc/sysctl.d/k8s.conf', KERNEL_SETTINGS);
  files.write('/etc/fstab', files.read('/etc/fstab').replace(/^\/swap/m, '#$&'));
  files.write(CONTAINERD_CONFIG, CONTAINERD_DEFAULTS.replace('SystemdCgroup = false', 'SystemdCgroup = true'), {
    parents: true,
  });
  files.write('/etc/crictl.yaml', `runtime-endpoint: unix://${CONTAINERD_SOCKET}\n`);
  installNewest(packages, RUNTIME_PACKAGES);
  for (const name of KUBERNETES_PACKAGES) {
    packages.install(name, `${kubernetesVersion.replace(/^v/, '')}-1.1`);
    packages.held.add(name);
  }
}
