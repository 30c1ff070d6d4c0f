import { jsonTypeOf } from '../../../base/go-format.ts';
import type { JsonObject } from '../../../base/json.ts';
import type { ComponentFlags } from './flags.ts';
import type { KubeletProcess } from './kubelet-process.ts';
import { during, mustRead, type ReadFile, StartError } from './start-error.ts';
import { listIn, objectIn, parseSettings, textIn } from './yaml-file.ts';

export const KUBELET_API_VERSION = 'kubelet.config.k8s.io/v1beta1';
export const CONTAINERD_ENDPOINT = 'unix:///var/run/containerd/containerd.sock';

export const SIMULATED_FLAGS =
  /^((bootstrap-)?kubeconfig|config|cgroup-driver|client-ca-file|cluster-(dns|domain)|container-runtime-endpoint|fail-swap-on|max-pods|node-labels|pod-(manifest-path|infra-container-image))$/;

export interface KubeletSettings extends Omit<KubeletProcess, 'version' | 'reachesApiServer' | 'complain'> {
  clientCaFile: string | undefined;
  runtimeEndpoint: string;
  failSwapOn: boolean;
}

const FIELD_TYPES = {
  staticPodPath: 'string',
  clusterDomain: 'string',
  maxPods: 'int32',
  failSwapOn: 'bool',
  clusterDNS: '[]string',
};

function decode(text: string): JsonObject {
  const file = parseSettings(text);
  if (!file.kind) throw new StartError("Object 'Kind' is missing");
  if (file.kind !== 'KubeletConfiguration' || file.apiVersion !== KUBELET_API_VERSION) {
    throw new StartError(`no kind "${file.kind}" is registered for version "${file.apiVersion ?? ''}"`);
  }
  for (const [field, type] of Object.entries(FIELD_TYPES)) {
    const found = jsonTypeOf(file[field] ?? undefined);
    if (found === 'undefined' || found === type.replace('int32', 'number').replace('[]string', 'array')) continue;
    throw new StartError(
      `json: cannot unmarshal ${found} into Go struct field KubeletConfiguration.${field} of type ${type}`,
    );
  }
  return file;
}

function loadFile(read: ReadFile, path: string): JsonObject {
  return during(`failed to load kubelet config file, path: ${path}, error`, () => {
    const reading = `failed to load Kubelet config file ${path}, error failed to read kubelet config file "${path}", error`;
    const text = during(reading, () => mustRead(read, path));
    return during(`failed to load Kubelet config file ${path}, error failed to decode`, () => decode(text));
  });
}

/** The configuration file, with the flags that override it. */
export function loadSettings(read: ReadFile, flags: ComponentFlags): KubeletSettings {
  const path = flags.get('config');
  const file = path ? loadFile(read, path) : {};
  const setting = (flag: string, field: string): string | undefined => flags.get(flag) ?? file[field]?.toString();
  const driver = setting('cgroup-driver', 'cgroupDriver') ?? 'cgroupfs';
  if (driver !== 'systemd' && driver !== 'cgroupfs')
    throw new StartError(`failed to run Kubelet: invalid cgroup driver "${driver}"`);
  const labels = flags.get('node-labels')?.split(',') ?? [];
  return {
    staticPodPath: setting('pod-manifest-path', 'staticPodPath') || undefined,
    clusterDns: flags.get('cluster-dns')?.split(',') ?? listIn(file, 'clusterDNS').map(String),
    clusterDomain: setting('cluster-domain', 'clusterDomain') ?? '',
    maxPods: Number(setting('max-pods', 'maxPods')) || 110,
    nodeLabels: Object.fromEntries(labels.map((label) => [label.split('=')[0], label.split('=')[1] ?? ''])),
    clientCaFile: flags.get('client-ca-file') ?? textIn(objectIn(file.authentication, 'x509'), 'clientCAFile'),
    runtimeEndpoint: setting('container-runtime-endpoint', 'containerRuntimeEndpoint') || CONTAINERD_ENDPOINT,
    failSwapOn: setting('fail-swap-on', 'failSwapOn') !== 'false',
  };
}
