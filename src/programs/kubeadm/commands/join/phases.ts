import { hasCondition } from '../../../../kube/api/objects.ts';
import type { ClientConfig } from '../../../../kube/kubelet/service/client-config.ts';
import { kubeconfigText } from '../../../../kube/kubelet/service/kubeconfig-text.ts';
import { PKI_FOLDER } from '../../cluster/configuration.ts';
import { markControlPlane } from '../../cluster/membership.ts';
import { downloadCertificates } from '../../cluster/shared-certificates.ts';
import { fetchKubeletConfig } from '../../cluster/shared-config.ts';
import { explaining, KubeadmError } from '../../kubeadm-error.ts';
import { SHARED_FILES } from '../../node/authorities.ts';
import { ensureCertificates } from '../../node/certificates.ts';
import {
  ADMIN_KUBECONFIG,
  BOOTSTRAP_KUBECONFIG,
  ensureKubeconfigs,
  KUBELET_KUBECONFIG,
} from '../../node/kubeconfigs.ts';
import { writeKubeletFiles } from '../../node/kubelet-files.ts';
import { writeManifest } from '../../node/manifests.ts';
import type { NodeSetup } from '../../node/node-setup.ts';
import { startKubelet, waitForComponent, waitForKubelet } from '../../node/start.ts';
import type { Phase } from '../../phases.ts';
import { CONTROL_PLANE_COMPONENTS } from '../../releases.ts';
import type { Session } from '../../session.ts';

export interface JoinRun {
  session: Session;
  node: NodeSetup;
  /** Has the bootstrap token. */
  access: ClientConfig;
  certificateKey: string;
}

export function unfitForControlPlane(why: string): KubeadmError {
  return new KubeadmError(`
One or more conditions for hosting a new control plane instance is not satisfied.

${why}

Please ensure that:
* The cluster has a stable controlPlaneEndpoint address.
* The certificates that must be shared among control plane instances are provided.

`);
}

async function prepareControlPlane({ session, node, access, certificateKey }: JoinRun): Promise<void> {
  if (certificateKey)
    await explaining('error downloading certs', () =>
      downloadCertificates(session.connect(access), node, certificateKey),
    );
  const missing = SHARED_FILES.map((name) => `${PKI_FOLDER}/${name}`).find((path) => !node.machine.files.stat(path));
  if (missing)
    throw unfitForControlPlane(
      `failure loading a shared certificate or key: open ${missing}: no such file or directory`,
    );
  ensureCertificates(node);
  ensureKubeconfigs(node, ['admin', 'controller-manager', 'scheduler']);
  for (const name of CONTROL_PLANE_COMPONENTS) writeManifest(node, name);
}

async function bootstrapKubelet({ session, node, access }: JoinRun): Promise<void> {
  const { files, hostname } = node.machine;
  const { certificateAuthority: authority = '', token = '' } = access.credentials;
  const client = session.connect(access);
  const existing = client.find('nodes', { name: hostname });
  if (hasCondition(existing?.status, 'Ready')) {
    throw new KubeadmError(
      `a Node with name "${hostname}" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node`,
    );
  }
  const text = kubeconfigText({
    clusterName: node.cluster.name,
    server: access.server,
    authority,
    userName: 'tls-bootstrap-token-user',
    user: { token },
  });
  files.write(BOOTSTRAP_KUBECONFIG, text, { parents: true, mode: 0o600 });
  // As in kubeadm, an authority that is already there stays, even that of another cluster.
  const authorityPath = `${PKI_FOLDER}/ca.crt`;
  if (!files.stat(authorityPath)) files.write(authorityPath, authority, { parents: true });
  writeKubeletFiles(node, fetchKubeletConfig(client));
  startKubelet(node);
  try {
    await waitForKubelet(session);
    session.say('[kubelet-start] Waiting for the kubelet to perform the TLS Bootstrap');
    await session.waitUntil(
      () => files.stat(KUBELET_KUBECONFIG) !== undefined,
      'error while waiting for the TLS bootstrap: context deadline exceeded',
    );
  } finally {
    files.remove(BOOTSTRAP_KUBECONFIG);
  }
}

async function joinControlPlane({ session, node }: JoinRun): Promise<void> {
  const members = session.host.controlPlane.etcd.databases.live?.members.values() ?? [];
  const peers = [...members].map(({ name, peerUrl }) => `${name}=${peerUrl}`);
  session.say('[etcd] Announced new etcd member joining to the existing etcd cluster');
  writeManifest(node, 'etcd', peers);
  await waitForComponent(session, 'etcd');
  await waitForComponent(session, 'kube-apiserver');
  markControlPlane(session.clientFor(ADMIN_KUBECONFIG), node);
}

const KUBELET_START = { name: 'kubelet-start', summary: 'Start the kubelet', run: bootstrapKubelet };

export const WORKER_PHASES: readonly Phase<JoinRun>[] = [KUBELET_START];

export const CONTROL_PLANE_PHASES: readonly Phase<JoinRun>[] = [
  { name: 'control-plane-prepare', summary: 'Write certificates, kubeconfigs and manifests', run: prepareControlPlane },
  KUBELET_START,
  { name: 'control-plane-join', summary: 'Add an etcd member, and mark the node', run: joinControlPlane },
];
