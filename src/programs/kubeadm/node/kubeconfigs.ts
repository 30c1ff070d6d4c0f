import { toBase64 } from '../../../base/base64.ts';
import { kubeconfigText } from '../../../kube/kubelet/service/kubeconfig-text.ts';
import { installKubeletIdentity } from '../../../kube/kubelet/service/tls-bootstrap.ts';
import { KUBERNETES_FOLDER } from '../cluster/configuration.ts';
import { issue, loadAuthority } from './authorities.ts';
import { ADMIN_GROUP, clientIdentity } from './certificates.ts';
import { clusterEndpoint, localEndpoint, type NodeSetup } from './node-setup.ts';

export const kubeconfigPath = (name: string): string => `${KUBERNETES_FOLDER}/${name}.conf`;

export const ADMIN_KUBECONFIG = kubeconfigPath('admin');
export const SUPER_ADMIN_KUBECONFIG = kubeconfigPath('super-admin');
export const KUBELET_KUBECONFIG = kubeconfigPath('kubelet');
export const BOOTSTRAP_KUBECONFIG = kubeconfigPath('bootstrap-kubelet');

export interface KubeconfigUser {
  user: string;
  groups: readonly string[];
  /** The scheduler and the controller manager speak to the API server beside them. */
  isLocal?: boolean;
}

/** By the name of the file, without `.conf`. */
export const KUBECONFIGS: ReadonlyMap<string, KubeconfigUser> = new Map([
  ['admin', { user: 'kubernetes-admin', groups: [ADMIN_GROUP] }],
  ['super-admin', { user: 'kubernetes-super-admin', groups: ['system:masters'] }],
  ['controller-manager', { user: 'system:kube-controller-manager', groups: [], isLocal: true }],
  ['scheduler', { user: 'system:kube-scheduler', groups: [], isLocal: true }],
]);

/** Gives a way to the text of a kubeconfig with a new certificate. */
export function newKubeconfig(
  node: NodeSetup,
  { user, groups, isLocal }: KubeconfigUser,
  authority: ReturnType<typeof loadAuthority>,
): () => string {
  const pair = issue(node, clientIdentity(user, ...groups), authority);
  const server = `https://${isLocal ? localEndpoint(node) : clusterEndpoint(node)}`;
  return () =>
    kubeconfigText({
      clusterName: node.cluster.name,
      server,
      authority: authority.pem,
      userName: user,
      user: { 'client-certificate-data': toBase64(pair.certificate()), 'client-key-data': toBase64(pair.key()) },
    });
}

/** Writes those of the named files that are missing. `kubelet` is one of the names. */
export function ensureKubeconfigs(
  node: NodeSetup,
  names: readonly string[],
  authority = loadAuthority(node, 'ca'),
): void {
  const { machine, say } = node;
  for (const name of names) {
    const path = kubeconfigPath(name);
    const user = KUBECONFIGS.get(name);
    if (machine.files.stat(path)) {
      say(`[kubeconfig] Using existing kubeconfig file: "${path}"`);
      continue;
    }
    say(`[kubeconfig] Writing "${name}.conf" kubeconfig file`);
    if (user) machine.files.writeLazily(path, newKubeconfig(node, user, authority), { mode: 0o600 });
    else {
      const userName = `system:node:${machine.hostname}`;
      const identity = { ...clientIdentity(userName, 'system:nodes'), usages: ['digital signature', 'client auth'] };
      const pair = issue(node, identity, authority);
      // Only the first node's file is written by kubeadm, under the cluster's names.
      const isFirst = machine.files.stat(SUPER_ADMIN_KUBECONFIG) !== undefined;
      const names = isFirst ? { clusterName: node.cluster.name, userName } : undefined;
      const config = {
        server: `https://${clusterEndpoint(node)}`,
        credentials: { certificateAuthority: authority.pem },
      };
      installKubeletIdentity(machine, path, config, {
        pem: pair.certificate() + pair.key(),
        now: node.clock.now(),
        names,
      });
    }
  }
}
