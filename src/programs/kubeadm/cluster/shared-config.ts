import type { JsonObject } from '../../../base/json.ts';
import { toYamlCached } from '../../../base/yaml/cached.ts';
import type { Client } from '../../../kube/api/client.ts';
import { parseSettings } from '../../../kube/kubelet/service/yaml-file.ts';
import type { NodeSetup } from '../node/node-setup.ts';
import { type ClusterConfig, clusterDocument, readClusterConfig } from './configuration.ts';
import { grantRead, group, SYSTEM_NAMESPACE as namespace, put } from './objects.ts';

export const JOINING_NODES = 'system:bootstrappers:kubeadm:default-node-token';

const CLUSTER = { name: 'kubeadm-config', key: 'ClusterConfiguration', role: 'kubeadm:nodes-kubeadm-config' };
const KUBELET = { name: 'kubelet-config', key: 'kubelet', role: 'kubeadm:kubelet-config' };

function upload(client: Client, { name, key, role }: typeof CLUSTER, document: JsonObject): void {
  put(client, 'configmaps', { metadata: { namespace, name }, data: { [key]: toYamlCached(document) } });
  grantRead(client, role, { resource: 'configmaps', namespace, name }, [group(JOINING_NODES), group('system:nodes')]);
}

function download(client: Client, { name, key }: typeof CLUSTER): JsonObject {
  return parseSettings(client.get('configmaps', { namespace, name }).data?.[key] ?? '');
}

/** Stores what later joins and upgrades read. */
export function uploadClusterConfig(client: Client, { cluster, say }: NodeSetup): void {
  say(`[upload-config] Storing the configuration used in ConfigMap "${CLUSTER.name}" in the "${namespace}" Namespace`);
  upload(client, CLUSTER, clusterDocument(cluster));
}

export function uploadKubeletConfig(client: Client, { say }: NodeSetup, config: JsonObject): void {
  say(
    `[kubelet] Creating a ConfigMap "${KUBELET.name}" in namespace ${namespace} with the configuration for the kubelets in the cluster`,
  );
  upload(client, KUBELET, config);
}

export const fetchClusterConfig = (client: Client): ClusterConfig => readClusterConfig(download(client, CLUSTER), '');

export const fetchKubeletConfig = (client: Client): JsonObject => download(client, KUBELET);
