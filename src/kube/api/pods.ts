import { SECOND } from '../../base/clock.ts';
import { getKey } from '../../base/json.ts';
import { withCondition } from './conditions.ts';
import type {
  Container,
  ContainerStatus,
  LabelSelectorRequirement,
  Pod,
  PodAffinityTerm,
  PodCondition,
  PodSpec,
  PodStatus,
  PodTemplateSpec,
} from './generated/types.ts';
import { conditionOf, hasCondition, isBeingDeleted, type KubeObject } from './objects.ts';

export const SERVICE_ACCOUNT_FOLDER = '/var/run/secrets/kubernetes.io/serviceaccount';
export const MIRROR_ANNOTATION = 'kubernetes.io/config.mirror';

interface WithTemplate extends KubeObject {
  template?: PodTemplateSpec;
  spec?: { template?: PodTemplateSpec; jobTemplate?: { spec?: { template?: PodTemplateSpec } } };
}

/** What a workload, a CronJob or a PodTemplate makes its Pods from. */
export function podTemplateOf({ template, spec }: WithTemplate): PodTemplateSpec | undefined {
  return template ?? spec?.template ?? spec?.jobTemplate?.spec?.template;
}

export function isPodReady(pod: Pod): boolean {
  return hasCondition(pod.status, 'Ready');
}

/** Succeeded or Failed: it will never run again, and holds nothing on its node. */
export function isPodFinished(pod: Pod): boolean {
  return pod.status.phase === 'Succeeded' || pod.status.phase === 'Failed';
}

/** Neither finished nor on its way out, so that it counts as a replica. */
export function isPodActive(pod: Pod): boolean {
  return !isPodFinished(pod) && !isBeingDeleted(pod);
}

/** Ready and staying, which is what a disruption budget counts. */
export function isPodHealthy(pod: Pod): boolean {
  return isPodReady(pod) && !isBeingDeleted(pod);
}

/** On its way out, and not yet stopped. */
export function isPodTerminating(pod: Pod): boolean {
  return isBeingDeleted(pod) && !isPodFinished(pod);
}

/** The API's copy of a static Pod. */
export function isMirrorPod(pod: Pod): boolean {
  return pod.metadata.annotations?.[MIRROR_ANNOTATION] !== undefined;
}

/** When a ready Pod will have been so for `minReadySeconds`; nothing where it is not ready. */
export function availableFrom(pod: Pod, minReadySeconds = 0): number | undefined {
  const ready = conditionOf(pod.status, 'Ready');
  if (ready?.status !== 'True') return undefined;
  if (minReadySeconds === 0) return 0;
  return ready.lastTransitionTime ? Date.parse(ready.lastTransitionTime) + minReadySeconds * SECOND : undefined;
}

export function isPodAvailable(pod: Pod, minReadySeconds: number | undefined, now: number): boolean {
  return (availableFrom(pod, minReadySeconds) ?? Number.POSITIVE_INFINITY) <= now;
}

/** A native sidecar: an init container that keeps running beside the others. */
export function isSidecar(initContainer: Container): boolean {
  return initContainer.restartPolicy === 'Always';
}

/** Init containers first, as they start. A file that no server has validated may lack even the main ones. */
export function allContainers(spec: PodSpec): Container[] {
  return [...(spec.initContainers ?? []), ...(spec.containers ?? [])];
}

/** The ephemeral ones too, last. */
export function everyContainer(spec: PodSpec): Container[] {
  return [...allContainers(spec), ...(spec.ephemeralContainers ?? [])];
}

/** Those that run for as long as the Pod does: the main ones, then the sidecars. */
export function lastingContainers(spec: PodSpec): Container[] {
  return [...spec.containers, ...(spec.initContainers ?? []).filter(isSidecar)];
}

export function allContainerStatuses(status: PodStatus): ContainerStatus[] {
  return [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
}

/** Required and preferred ones, of affinity and of anti-affinity. */
export function podAffinityTermsOf({ affinity }: PodSpec): PodAffinityTerm[] {
  return [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap((rules) => [
    ...(rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map(({ podAffinityTerm }) => podAffinityTerm),
  ]);
}

/** What a rule's `matchLabelKeys` and `mismatchLabelKeys` ask for, given the labels of its own Pod. */
export function labelKeyRequirements(
  { matchLabelKeys = [], mismatchLabelKeys = [] }: Pick<PodAffinityTerm, 'matchLabelKeys' | 'mismatchLabelKeys'>,
  { metadata }: Pod,
): LabelSelectorRequirement[] {
  return [...matchLabelKeys, ...mismatchLabelKeys].flatMap((key) => {
    const value = getKey(metadata.labels, key);
    return value === undefined ? [] : { key, operator: matchLabelKeys.includes(key) ? 'In' : 'NotIn', values: [value] };
  });
}

/** Sets a condition on a copy of a Pod. Its transition time moves only when its status does. */
export function setPodCondition(copy: Pod, condition: PodCondition, timestamp: string): void {
  copy.status.conditions = withCondition(copy.status.conditions ?? [], condition, timestamp);
}

/** The number behind a port's name, in a container or a sidecar. */
export function namedPortOf({ spec }: Pod, name: string, protocol: string | undefined): number | undefined {
  return lastingContainers(spec)
    .flatMap(({ ports = [] }) => ports)
    .find((port) => port.name === name && port.protocol === protocol)?.containerPort;
}
