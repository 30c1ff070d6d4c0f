import { isObject, type JsonObject } from '../../../base/json.ts';
import { listIn, objectIn, textIn } from '../../../kube/kubelet/service/yaml-file.ts';

export const KUBEADM_API_VERSION = 'kubeadm.k8s.io/v1beta4';
export const KUBERNETES_FOLDER = '/etc/kubernetes';
export const PKI_FOLDER = `${KUBERNETES_FOLDER}/pki`;
export const MANIFEST_FOLDER = `${KUBERNETES_FOLDER}/manifests`;
export const ETCD_DATA_FOLDER = '/var/lib/etcd';
export const SERVICE_SUBNET = '10.96.0.0/12';
export const DNS_ADDRESS = '10.96.0.10';
export const DNS_DOMAIN = 'cluster.local';

export type Arguments = readonly { name: string; value: string }[];

/** What all nodes of a cluster share: kubeadm's ClusterConfiguration. */
export interface ClusterConfig {
  version: string;
  name: string;
  /** The address that stays when control-plane nodes come and go. */
  endpoint: string | undefined;
  podSubnet: string | undefined;
  imageRepository: string;
  etcdDataDir: string;
  certSans: readonly string[];
  extraArgs: Readonly<Record<'apiServer' | 'controllerManager' | 'scheduler' | 'etcd', Arguments>>;
}

function argumentsIn(section: JsonObject): Arguments {
  const { extraArgs } = section;
  const entries = isObject(extraArgs)
    ? Object.entries(extraArgs)
    : listIn(section, 'extraArgs')
        .filter(isObject)
        .map(({ name, value }) => [name, value]);
  return entries.map(([name, value]) => ({ name: String(name), value: String(value) }));
}

/** Fills in kubeadm's defaults. */
export function readClusterConfig(document: JsonObject, defaultVersion: string): ClusterConfig {
  const apiServer = objectIn(document, 'apiServer');
  const etcd = objectIn(document.etcd, 'local');
  return {
    version: (textIn(document, 'kubernetesVersion') ?? defaultVersion).replace(/^(?=\d)/, 'v'),
    name: textIn(document, 'clusterName') ?? 'kubernetes',
    endpoint: textIn(document, 'controlPlaneEndpoint'),
    podSubnet: textIn(objectIn(document, 'networking'), 'podSubnet'),
    imageRepository: textIn(document, 'imageRepository') ?? 'registry.k8s.io',
    etcdDataDir: textIn(etcd, 'dataDir') ?? ETCD_DATA_FOLDER,
    certSans: listIn(apiServer, 'certSANs').map(String),
    extraArgs: {
      apiServer: argumentsIn(apiServer),
      controllerManager: argumentsIn(objectIn(document, 'controllerManager')),
      scheduler: argumentsIn(objectIn(document, 'scheduler')),
      etcd: argumentsIn(etcd),
    },
  };
}

export function clusterDocument(config: ClusterConfig): JsonObject {
  const section = (name: keyof ClusterConfig['extraArgs']): JsonObject =>
    config.extraArgs[name].length > 0 ? { extraArgs: config.extraArgs[name] } : {};
  return {
    apiVersion: KUBEADM_API_VERSION,
    kind: 'ClusterConfiguration',
    apiServer: { ...section('apiServer'), certSANs: config.certSans.length > 0 ? config.certSans : undefined },
    caCertificateValidityPeriod: '87600h0m0s',
    certificateValidityPeriod: '8760h0m0s',
    certificatesDir: PKI_FOLDER,
    clusterName: config.name,
    controlPlaneEndpoint: config.endpoint,
    controllerManager: section('controllerManager'),
    dns: {},
    encryptionAlgorithm: 'RSA-2048',
    etcd: { local: { dataDir: config.etcdDataDir, ...section('etcd') } },
    imageRepository: config.imageRepository,
    kubernetesVersion: config.version,
    networking: { dnsDomain: DNS_DOMAIN, podSubnet: config.podSubnet, serviceSubnet: SERVICE_SUBNET },
    proxy: {},
    scheduler: section('scheduler'),
  };
}
