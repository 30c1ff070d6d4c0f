import type { JsonObject } from '../../../base/json.ts';
import { toYamlCached } from '../../../base/yaml/cached.ts';
import { CONTAINERD_ENDPOINT, KUBELET_API_VERSION } from '../../../kube/kubelet/service/settings.ts';
import { DNS_ADDRESS, DNS_DOMAIN, MANIFEST_FOLDER, PKI_FOLDER } from '../cluster/configuration.ts';
import { imageOf } from '../releases.ts';
import type { NodeSetup } from './node-setup.ts';

export const KUBELET_FOLDER = '/var/lib/kubelet';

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

export function writeKubeletConfig({ machine: { files }, say }: NodeSetup, config: JsonObject): void {
  const instance = { containerRuntimeEndpoint: CONTAINERD_ENDPOINT };
  for (const [name, content] of Object.entries({ 'instance-config': instance, config: { ...config, ...instance } })) {
    const path = `${KUBELET_FOLDER}/${name}.yaml`;
    say(`[kubelet-start] Writing kubelet configuration to file "${path}"`);
    files.write(path, toYamlCached(content), { parents: true });
  }
}

export function writeKubeletFiles(node: NodeSetup, config: JsonObject): void {
  const { machine, cluster, say } = node;
  const path = `${KUBELET_FOLDER}/kubeadm-flags.env`;
  say(`[kubelet-start] Writing kubelet environment file with flags to file "${path}"`);
  machine.files.write(path, `KUBELET_KUBEADM_ARGS="--pod-infra-container-image=${imageOf('pause', cluster)}"\n`, {
    parents: true,
  });
  machine.files.makeFolder(MANIFEST_FOLDER);
  writeKubeletConfig(node, config);
}
