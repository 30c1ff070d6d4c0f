// The server drops, without a word, the fields of a Pod that lie behind feature gates that are off.
import type { Difference, Release } from '../../releases/index.ts';
import type { PodSpec } from '../api/generated/types.ts';
import type { KubeObject, ResourceKey } from '../api/objects.ts';
import { allContainers, isSidecar } from '../api/pods.ts';
import { podSpecIn } from './pod-spec-place.ts';

/** Alpha fields that are younger than the generated schema, so that decoding takes them for unknown. */
const ALPHA_FIELDS: [Difference, RegExp][] = [
  ['alphaSchedulingGroup', /(^|\.)spec\.schedulingGroup$/],
  [
    'alphaVolumeAndProbeFields',
    /\.(emptyDir\.mode|defaultUser|items\[\d+\]\.user|bindMountOptions|httpGet\.protocol|grpc\.mode)$/,
  ],
];

export function isDroppedAlphaField(path: string, release: Release): boolean {
  return ALPHA_FIELDS.some(([difference, pattern]) => release.has(difference) && pattern.test(path));
}

function dropImageVolumes(spec: PodSpec): void {
  const dropped = spec.volumes?.filter(({ image }) => image).map(({ name }) => name);
  if (!dropped?.length) return;
  const isKept = ({ name }: { name: string }): boolean => !dropped.includes(name);
  spec.volumes = spec.volumes?.filter(isKept);
  for (const container of allContainers(spec)) container.volumeMounts &&= container.volumeMounts.filter(isKept);
}

export function dropGatedFields(resource: ResourceKey, object: KubeObject, release: Release): void {
  const spec = podSpecIn(resource, object)?.spec;
  if (!spec) return;
  spec.containers ??= [];
  if (!release.has('hostnameOverride')) delete spec.hostnameOverride;
  if (!release.has('imageVolumes')) dropImageVolumes(spec);
  for (const container of allContainers(spec)) {
    delete container.lifecycle?.stopSignal;
    if (!release.has('environmentFiles')) for (const { valueFrom } of container.env ?? []) delete valueFrom?.fileKeyRef;
    if (release.has('containerRestartRules')) continue;
    if (!isSidecar(container) || spec.containers.includes(container)) delete container.restartPolicy;
    delete container.restartPolicyRules;
  }
}
