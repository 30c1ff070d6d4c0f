import type { JsonObject } from '../../../base/json.ts';
import { toYamlCached } from '../../../base/yaml/cached.ts';
import { KUBELET_API_VERSION } from '../../../kube/kubelet/service/config-fields.ts';
import { CONTAINERD_ENDPOINT } from '../../../kube/kubelet/service/settings.ts';
import { KUBELET_FOLDER } from '../../../kube/kubelet/service/state-files.ts';
import { DNS_ADDRESS, DNS_DOMAIN, MANIFEST_FOLDER, PKI_FOLDER } from '../cluster/configuration.ts';
import { imageOf, kubeadmReleaseOn } from '../releases.ts';
import type { NodeSetup } from './node-setup.ts';

export const KUBELET_CONFIG = `${KUBELET_FOLDER}/config.yaml`;
const FLAGS_FILE = `${KUBELET_FOLDER}/kubeadm-flags.env`;

/** kubeadm writes these out as zero, which leaves them at the kubelet's own defaults. */
const UNSET_DURATIONS = [
  'cpuManagerReconcilePeriod',
  'evictionPressureTransitionPeriod',
  'fileCheckFrequency',
  'httpCheckFrequency',
  'imageMaximumGCAge',
  'imageMinimumGCAge',
  'nodeStatusReportFrequency',
  'nodeStatusUpdateFrequency',
  'runtimeRequestTimeout',
  'shutdownGracePeriod',
  'shutdownGracePeriodCriticalPods',
  'streamingConnectionIdleTimeout',
  'syncFrequency',
  'volumeStatsAggPeriod',
];

export const DEFAULT_LOGGING = {
  flushFrequency: 0,
  options: { json: { infoBufferSize: '0' }, text: { infoBufferSize: '0' } },
  verbosity: 0,
};

export function defaultKubeletConfig(): JsonObject {
  return {
    apiVersion: KUBELET_API_VERSION,
    kind: 'KubeletConfiguration',
    ...Object.fromEntries(UNSET_DURATIONS.map((field) => [field, '0s'])),
    authentication: {
      anonymous: { enabled: false },
      webhook: { cacheTTL: '0s', enabled: true },
      x509: { clientCAFile: `${PKI_FOLDER}/ca.crt` },
    },
    authorization: { mode: 'Webhook', webhook: { cacheAuthorizedTTL: '0s', cacheUnauthorizedTTL: '0s' } },
    cgroupDriver: 'systemd',
    clusterDNS: [DNS_ADDRESS],
    clusterDomain: DNS_DOMAIN,
    containerRuntimeEndpoint: '',
    crashLoopBackOff: {},
    healthzBindAddress: '127.0.0.1',
    healthzPort: 10_248,
    logging: DEFAULT_LOGGING,
    memorySwap: {},
    rotateCertificates: true,
    staticPodPath: MANIFEST_FOLDER,
  };
}

function writeYaml({ machine, say }: NodeSetup, path: string, text: string): void {
  say(`[kubelet-start] Writing kubelet configuration to file "${path}"`);
  machine.files.write(path, text, { parents: true });
}

/** The cluster's configuration, with this node's own settings laid over it. */
export function updateKubeletConfig(node: NodeSetup, config: JsonObject): void {
  node.say('[patches] Applied patch of type "application/strategic-merge-patch+json" to target "kubeletconfiguration"');
  writeYaml(node, KUBELET_CONFIG, toYamlCached({ ...config, containerRuntimeEndpoint: CONTAINERD_ENDPOINT }));
}

export function writeKubeletConfig(node: NodeSetup, config: JsonObject): void {
  writeYaml(node, `${KUBELET_FOLDER}/instance-config.yaml`, `containerRuntimeEndpoint: "${CONTAINERD_ENDPOINT}"\n`);
  updateKubeletConfig(node, config);
}

export function writeKubeletFlags(node: NodeSetup): void {
  const { machine, cluster, say } = node;
  const flags = kubeadmReleaseOn(machine).has('kubeadmOmitsPodInfraFlag')
    ? ''
    : `--pod-infra-container-image=${imageOf('pause', cluster)}`;
  say(`[kubelet-start] Writing kubelet environment file with flags to file "${FLAGS_FILE}"`);
  machine.files.write(FLAGS_FILE, `KUBELET_KUBEADM_ARGS="${flags}"\n`, { parents: true });
  machine.files.makeFolder(MANIFEST_FOLDER);
}

export function writeKubeletFiles(node: NodeSetup, config: JsonObject): void {
  writeKubeletConfig(node, config);
  writeKubeletFlags(node);
}

/** Only the upgrade to the first kubelet that lacks the flag does this. */
export function removePodInfraFlag({ machine }: NodeSetup): void {
  const { files } = machine;
  const release = kubeadmReleaseOn(machine);
  if (!release.has('kubeadmOmitsPodInfraFlag') || release.has('kubeadmLeavesPodInfraFlag') || !files.stat(FLAGS_FILE))
    return;
  files.write(FLAGS_FILE, files.read(FLAGS_FILE).replace(/--pod-infra-container-image=[^\s"]* ?/, ''));
}
