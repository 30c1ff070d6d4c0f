import { toBase64 } from '../../../base/base64.ts';
import { toYamlCached } from '../../../base/yaml/cached.ts';
import type { Client } from '../../../kube/api/client.ts';
import { ADMIN_GROUP } from '../node/certificates.ts';
import type { NodeSetup } from '../node/node-setup.ts';
import { kubeadmReleaseOn } from '../releases.ts';
import { bindClusterRole, grantClusterWide, grantRead, group, put } from './objects.ts';
import { JOINING_NODES } from './shared-config.ts';

export const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane';
export const CLUSTER_INFO = { namespace: 'kube-public', name: 'cluster-info' };
const CONTROL_PLANE_LABELS = [CONTROL_PLANE_ROLE, 'node.kubernetes.io/exclude-from-external-load-balancers'];
const CSR_ROLES = 'system:certificates.k8s.io:certificatesigningrequests';

/** Until this is there, admin.conf may do nothing. */
export function bindAdministrators(client: Client): void {
  bindClusterRole(client, ADMIN_GROUP, 'cluster-admin', group(ADMIN_GROUP));
}

export function bindKubeletClient(client: Client, { machine }: NodeSetup): void {
  if (!kubeadmReleaseOn(machine).has('kubeletClientHasOwnRole')) return;
  const user = { kind: 'User', name: 'kube-apiserver-kubelet-client' };
  bindClusterRole(client, 'kubeadm:apiserver-kubelet-client', 'system:kubelet-api-admin', user);
}

export function markControlPlane(client: Client, { machine: { hostname }, say }: NodeSetup): void {
  const marking = `[mark-control-plane] Marking the node ${hostname} as control-plane by adding the`;
  say(`${marking} labels: [${CONTROL_PLANE_LABELS.join(' ')}]`);
  say(`${marking} taints [${CONTROL_PLANE_ROLE}:NoSchedule]`);
  client.modify('nodes', client.get('nodes', { name: hostname }), ({ metadata, spec }) => {
    metadata.labels = { ...metadata.labels, ...Object.fromEntries(CONTROL_PLANE_LABELS.map((key) => [key, ''])) };
    const others = spec.taints?.filter(({ key }) => key !== CONTROL_PLANE_ROLE) ?? [];
    spec.taints = [{ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' }, ...others];
  });
}

/** Lets a machine with a bootstrap token get a certificate. */
export function grantJoiningRights(client: Client, { say }: NodeSetup): void {
  const configured = (purpose: string): void => say(`[bootstrap-token] Configured RBAC rules to allow ${purpose}`);
  const joining = group(JOINING_NODES);
  configured('Node Bootstrap tokens to get nodes');
  grantClusterWide(client, 'kubeadm:get-nodes', [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }], joining);
  configured('Node Bootstrap tokens to post CSRs in order for nodes to get long term certificate credentials');
  bindClusterRole(client, 'kubeadm:kubelet-bootstrap', 'system:node-bootstrapper', joining);
  configured('the csrapprover controller automatically approve CSRs from a Node Bootstrap Token');
  bindClusterRole(client, 'kubeadm:node-autoapprove-bootstrap', `${CSR_ROLES}:nodeclient`, joining);
  configured('certificate rotation for all node client certificates in the cluster');
  bindClusterRole(
    client,
    'kubeadm:node-autoapprove-certificate-rotation',
    `${CSR_ROLES}:selfnodeclient`,
    group('system:nodes'),
  );
}

/** Lets a machine with a bootstrap token find the cluster, and join it. */
export function allowJoining(client: Client, node: NodeSetup, server: string, authority: string): void {
  grantJoiningRights(client, node);
  node.say(
    `[bootstrap-token] Creating the "${CLUSTER_INFO.name}" ConfigMap in the "${CLUSTER_INFO.namespace}" namespace`,
  );
  const clusters = [{ name: '', cluster: { 'certificate-authority-data': toBase64(authority), server } }];
  const kubeconfig = toYamlCached({
    apiVersion: 'v1',
    kind: 'Config',
    clusters,
    contexts: null,
    'current-context': '',
    users: null,
  });
  put(client, 'configmaps', { metadata: CLUSTER_INFO, data: { kubeconfig } });
  grantRead(client, 'kubeadm:bootstrap-signer-clusterinfo', { resource: 'configmaps', ...CLUSTER_INFO }, [
    { kind: 'User', name: 'system:anonymous' },
  ]);
}
