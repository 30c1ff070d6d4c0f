import { isObject, type JsonObject } from '../../../base/json.ts';
import { parseQuantity, quantityProblem, sumQuantities } from '../../../base/quantity.ts';
import type { Taint } from '../../api/generated/types.ts';
import { decodeConfig } from './config-fields.ts';
import { checkThresholds, DEFAULT_THRESHOLDS, type Thresholds } from './eviction-settings.ts';
import { type ComponentFlags, invalidFlag, listFlag } from './flags.ts';
import { during, mustRead, type ReadFile, StartError } from './start-error.ts';
import { listIn, objectIn, textIn } from './yaml-file.ts';

export const CONTAINERD_ENDPOINT = 'unix:///var/run/containerd/containerd.sock';

export const SIMULATED_FLAGS =
  /^((bootstrap-)?kubeconfig|config|cgroup-driver|client-ca-file|cluster-(dns|domain)|container-runtime-endpoint|eviction-hard|fail-swap-on|(kube|system)-reserved|max-pods|node-labels|pod-(manifest-path|infra-container-image)|register-with-taints)$/;

export interface KubeletSettings {
  /** The configuration file as it was read. */
  readonly file: JsonObject;
  readonly staticPodPath: string | undefined;
  readonly clusterDns: readonly string[];
  readonly clusterDomain: string;
  readonly maxPods: number;
  /** What it registers a new Node with, besides the well-known labels. */
  readonly nodeLabels: Readonly<Record<string, string>>;
  readonly nodeTaints: readonly Taint[];
  readonly evictionHard: Thresholds;
  /** What is kept from Pods for the system and for Kubernetes together, by resource. */
  readonly reserved: Readonly<Record<string, string>>;
  readonly clientCaFile: string | undefined;
  readonly runtimeEndpoint: string;
  readonly failSwapOn: boolean;
}

const FAILED = 'failed to run Kubelet';
const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];
/** The labels of Kubernetes' own that a kubelet may give its node. */
const OWN_LABEL =
  /^([^/]+\.)?(kubelet|node)\.kubernetes\.io\/|^(beta\.)?kubernetes\.io\/(arch|os|hostname|instance-type)$|^topology\.kubernetes\.io\/(region|zone)$/;

function loadFile(read: ReadFile, path: string): JsonObject {
  const loading = `failed to load kubelet config file, path: ${path}, error: failed to load Kubelet config file ${path}, error`;
  const text = during(`${loading} failed to read kubelet config file "${path}", error`, () => mustRead(read, path));
  return during(`${loading} failed to decode`, () => decodeConfig(text));
}

/** A flag of pairs such as `cpu=1,memory=1Gi`, or else a field of the file. */
function mapOf(flags: ComponentFlags, flag: string, field: unknown): Record<string, string> | undefined {
  if (flags.has(flag)) return Object.fromEntries(listFlag(flags, flag).map((pair) => [...pair.split(/[=<]/), '']));
  return isObject(field)
    ? Object.fromEntries(Object.entries(field).map(([key, value]) => [key, String(value)]))
    : undefined;
}

function labelsOf(flags: ComponentFlags): Record<string, string> {
  const labels = mapOf(flags, 'node-labels', undefined) ?? {};
  const reserved = Object.keys(labels).filter(
    (key) => /(^|\.)(kubernetes|k8s)\.io\//.test(key) && !OWN_LABEL.test(key),
  );
  if (reserved.length === 0) return labels;
  throw new StartError(
    `failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [${reserved.join(' ')}]\n--node-labels in the 'kubernetes.io' namespace must begin with an allowed prefix (kubelet.kubernetes.io, node.kubernetes.io) or be in the specifically allowed set`,
  );
}

function taintsOf(flags: ComponentFlags, file: JsonObject): Taint[] {
  const flag = 'register-with-taints';
  if (!flags.has(flag)) {
    return listIn(file, 'registerWithTaints')
      .filter(isObject)
      .map((each) => ({
        key: textIn(each, 'key') ?? '',
        value: textIn(each, 'value'),
        effect: textIn(each, 'effect') ?? '',
      }));
  }
  return listFlag(flags, flag).map((text) => {
    const [, key = '', value, effect = ''] = /^([^=:]+)(?:=([^:]*))?:(.*)$/.exec(text) ?? [];
    if (EFFECTS.includes(effect)) return { key, value: value || undefined, effect };
    const { message } = invalidFlag(flag, flags.get(flag) ?? '', `invalid taint spec: ${text}`);
    throw new StartError(`failed to parse kubelet flag: ${message}`);
  });
}

/** Naming any one threshold switches all the default ones off, unless they are merged in. */
function thresholdsOf(flags: ComponentFlags, file: JsonObject): Thresholds {
  const own = mapOf(flags, 'eviction-hard', file.evictionHard);
  during(FAILED, () => checkThresholds(own ?? {}));
  const hasGrace = (signal: string): boolean => signal in objectIn(file, 'evictionSoftGracePeriod');
  const graceless = Object.keys(objectIn(file, 'evictionSoft')).find((signal) => !hasGrace(signal));
  if (graceless) {
    throw new StartError(
      `${FAILED}: failed to create kubelet: grace period must be specified for the soft eviction threshold ${graceless}`,
    );
  }
  return own && file.mergeDefaultEvictionSettings !== true ? own : { ...DEFAULT_THRESHOLDS, ...own };
}

function reservedOf(flags: ComponentFlags, file: JsonObject): Record<string, string> {
  const parts = [
    mapOf(flags, 'kube-reserved', file.kubeReserved),
    mapOf(flags, 'system-reserved', file.systemReserved),
  ];
  const reserved: Record<string, string> = {};
  for (const [resource, amount] of parts.flatMap((part) => Object.entries(part ?? {}))) {
    if (!['cpu', 'memory', 'ephemeral-storage', 'pid'].includes(resource))
      throw new StartError(`${FAILED}: cannot reserve "${resource}" resource`);
    if (!parseQuantity(amount))
      throw new StartError(
        `${FAILED}: failed to parse quantity "${amount}" for "${resource}" resource: ${quantityProblem(amount)}`,
      );
    reserved[resource] = sumQuantities([reserved[resource], amount]);
  }
  return reserved;
}

/** The configuration file, with the flags that override it. */
export function loadSettings(read: ReadFile, flags: ComponentFlags): KubeletSettings {
  const nodeLabels = labelsOf(flags);
  const path = flags.get('config');
  const file = path ? loadFile(read, path) : {};
  const setting = (flag: string, field: string): string | undefined => flags.get(flag) ?? file[field]?.toString();
  const maxPods = Number(setting('max-pods', 'maxPods')) || 110;
  if (maxPods < 0) {
    throw new StartError(
      `failed to validate kubelet configuration, error: invalid configuration: maxPods (--max-pods) ${maxPods} must not be a negative number, path: &TypeMeta{Kind:,APIVersion:,}`,
    );
  }
  const driver = setting('cgroup-driver', 'cgroupDriver') ?? 'cgroupfs';
  if (driver !== 'systemd' && driver !== 'cgroupfs')
    throw new StartError(`${FAILED}: invalid cgroup driver "${driver}"`);
  return {
    file,
    staticPodPath: setting('pod-manifest-path', 'staticPodPath') || undefined,
    clusterDns: flags.get('cluster-dns')?.split(',') ?? listIn(file, 'clusterDNS').map(String),
    clusterDomain: setting('cluster-domain', 'clusterDomain') ?? '',
    maxPods,
    nodeLabels,
    nodeTaints: taintsOf(flags, file),
    evictionHard: thresholdsOf(flags, file),
    reserved: reservedOf(flags, file),
    clientCaFile: flags.get('client-ca-file') ?? textIn(objectIn(file.authentication, 'x509'), 'clientCAFile'),
    runtimeEndpoint: setting('container-runtime-endpoint', 'containerRuntimeEndpoint') || CONTAINERD_ENDPOINT,
    failSwapOn: setting('fail-swap-on', 'failSwapOn') !== 'false',
  };
}

/** The settings in force, as the kubelet's path /configz gives them. */
export function configInForce(settings: KubeletSettings): JsonObject {
  const { file, staticPodPath, clusterDns, clusterDomain, maxPods, evictionHard, runtimeEndpoint, failSwapOn } =
    settings;
  const written = Object.entries(file).filter(
    ([field, value]) => value !== '0s' && !['apiVersion', 'kind'].includes(field),
  );
  return {
    evictionPressureTransitionPeriod: '5m0s',
    fileCheckFrequency: '20s',
    nodeStatusReportFrequency: '5m0s',
    nodeStatusUpdateFrequency: '10s',
    port: 10_250,
    syncFrequency: '1m0s',
    ...Object.fromEntries(written),
    staticPodPath,
    clusterDNS: [...clusterDns],
    clusterDomain,
    maxPods,
    evictionHard,
    containerRuntimeEndpoint: runtimeEndpoint,
    failSwapOn,
  };
}
