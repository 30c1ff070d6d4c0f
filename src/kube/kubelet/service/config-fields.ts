import { jsonTypeOf } from '../../../base/go-format.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { StartError } from './start-error.ts';
import { objectIn, parseSettings } from './yaml-file.ts';

export const KUBELET_API_VERSION = 'kubelet.config.k8s.io/v1beta1';

/** The fields that the simulated kubelet acts on, with their types in Go. */
const SIMULATED: Readonly<Record<string, string>> = {
  cgroupDriver: 'string',
  clusterDNS: '[]string',
  clusterDomain: 'string',
  containerRuntimeEndpoint: 'string',
  evictionHard: 'map[string]string',
  failSwapOn: 'bool',
  kubeReserved: 'map[string]string',
  maxPods: 'int32',
  mergeDefaultEvictionSettings: 'bool',
  registerWithTaints: '[]v1.Taint',
  staticPodPath: 'string',
  systemReserved: 'map[string]string',
};

/** These tune how it works inside, or have one value that is simulated, which `idleFieldsOf` looks at. */
const QUIET = `apiVersion kind authentication authorization contentType eventBurst eventRecordQPS healthzBindAddress
  healthzPort kubeAPIBurst kubeAPIQPS logging registryBurst registryPullQPS rotateCertificates serializeImagePulls`.split(
  /\s+/,
);

const LACKING = `address allowedUnsafeSysctls cgroupRoot cgroupsPerQOS configMapAndSecretChangeDetectionStrategy
  containerLogMaxFiles containerLogMaxSize containerLogMaxWorkers containerLogMonitorInterval cpuCFSQuota
  cpuCFSQuotaPeriod cpuManagerPolicy cpuManagerPolicyOptions cpuManagerReconcilePeriod crashLoopBackOff
  enableContentionProfiling enableControllerAttachDetach enableDebugFlagsHandler enableDebuggingHandlers
  enableProfilingHandler enableServer enableSystemLogHandler enableSystemLogQuery enforceNodeAllocatable
  evictionMaxPodGracePeriod evictionMinimumReclaim evictionPressureTransitionPeriod evictionSoft evictionSoftGracePeriod
  failCgroupV1 featureGates fileCheckFrequency hairpinMode httpCheckFrequency imageGCHighThresholdPercent
  imageGCLowThresholdPercent imageMaximumGCAge imageMinimumGCAge imagePullCredentialsVerificationPolicy
  imageServiceEndpoint iptablesDropBit iptablesMasqueradeBit kernelMemcgNotification kubeReservedCgroup kubeletCgroups
  localStorageCapacityIsolation makeIPTablesUtilChains maxOpenFiles maxParallelImagePulls memoryManagerPolicy memorySwap
  memoryThrottlingFactor nodeLeaseDurationSeconds nodeStatusMaxImages nodeStatusReportFrequency
  nodeStatusUpdateFrequency oomScoreAdj podCIDR podLogsDir podPidsLimit podsPerCore port
  preloadedImagesVerificationAllowlist protectKernelDefaults providerID qosReserved readOnlyPort registerNode
  reservedMemory reservedSystemCPUs resolvConf runOnce runtimeRequestTimeout seccompDefault serverTLSBootstrap
  showHiddenMetricsForVersion shutdownGracePeriod shutdownGracePeriodByPodPriority shutdownGracePeriodCriticalPods
  singleProcessOOMKill staticPodURL staticPodURLHeader streamingConnectionIdleTimeout syncFrequency systemCgroups
  systemReservedCgroup tlsCertFile tlsCipherSuites tlsMinVersion tlsPrivateKeyFile topologyManagerPolicy
  topologyManagerPolicyOptions topologyManagerScope tracing userNamespaces volumePluginDir volumeStatsAggPeriod`.split(
  /\s+/,
);

function jsonTypeFor(goType: string): string {
  if (goType.startsWith('[]')) return 'array';
  if (goType.startsWith('map')) return 'object';
  return goType.replace('int32', 'number');
}

export function decodeConfig(text: string): JsonObject {
  const file = parseSettings(text);
  if (!file.kind) throw new StartError("Object 'Kind' is missing");
  if (file.kind !== 'KubeletConfiguration' || file.apiVersion !== KUBELET_API_VERSION) {
    throw new StartError(
      `no kind "${file.kind}" is registered for version "${file.apiVersion ?? ''}" in scheme "pkg/kubelet/apis/config/scheme/scheme.go:33"`,
    );
  }
  for (const [field, type] of Object.entries(SIMULATED)) {
    const found = jsonTypeOf(file[field] ?? undefined);
    if (found === 'undefined' || found === jsonTypeFor(type)) continue;
    throw new StartError(
      `json: cannot unmarshal ${found} into Go struct field KubeletConfiguration.${field} of type ${type}`,
    );
  }
  return file;
}

/** The kubelet only warns of them, so a mistyped field is silently without effect. */
export function unknownFieldsOf(file: JsonObject): string[] {
  return Object.keys(file).filter((field) => !SIMULATED[field] && !QUIET.includes(field) && !LACKING.includes(field));
}

/** kubeadm writes many fields out as zero, which leaves them at their defaults. */
const isSet = (value: unknown): boolean =>
  isObject(value) ? Object.keys(value).length > 0 : ![undefined, null, '', '0s', 0].some((zero) => zero === value);

/** The settings that a real kubelet would act on, and this one does not. */
export function idleFieldsOf(file: JsonObject): string[] {
  const isAnonymous = objectIn(file.authentication, 'anonymous').enabled === true;
  return [
    ...LACKING.filter((field) => isSet(file[field])),
    ...(isAnonymous ? ['authentication.anonymous'] : []),
    ...(objectIn(file, 'authorization').mode === 'AlwaysAllow' ? ['authorization.mode'] : []),
  ];
}
