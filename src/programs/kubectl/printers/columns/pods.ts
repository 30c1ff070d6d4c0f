import { sumOf } from '../../../../base/sums.ts';
import type { ContainerStateTerminated, ContainerStatus, Pod } from '../../../../kube/api/generated/types.ts';
import { conditionOf, hasCondition, isBeingDeleted } from '../../../../kube/api/objects.ts';
import { isPodFinished, isPodReady, isSidecar } from '../../../../kube/api/pods.ts';
import { AGE, ageOf, type Column, column, NAME, NONE, wide } from './column.ts';

function sidecarStatuses({ spec, status }: Pod): ContainerStatus[] {
  const names = (spec.initContainers ?? []).filter(isSidecar).map(({ name }) => name);
  return (status.initContainerStatuses ?? []).filter(({ name }) => names.includes(name));
}

/** The place of the init container that holds the others up, or -1. */
function pendingInitContainer(pod: Pod): number {
  const sidecars = sidecarStatuses(pod);
  return (pod.status.initContainerStatuses ?? []).findIndex(
    (status) => status.state?.terminated?.exitCode !== 0 && !(sidecars.includes(status) && status.started),
  );
}

function isInitializing(pod: Pod): boolean {
  return pendingInitContainer(pod) >= 0 && !hasCondition(pod.status, 'Initialized');
}

function endReason({ reason, signal, exitCode }: ContainerStateTerminated): string {
  return reason || (signal ? `Signal:${signal}` : `ExitCode:${exitCode}`);
}

function initReason(pod: Pod): string | undefined {
  const index = pendingInitContainer(pod);
  if (index < 0) return undefined;
  const { terminated, waiting } = pod.status.initContainerStatuses?.[index]?.state ?? {};
  if (terminated) return `Init:${endReason(terminated)}`;
  if (waiting?.reason && waiting.reason !== 'PodInitializing') return `Init:${waiting.reason}`;
  return `Init:${index}/${pod.spec.initContainers?.length}`;
}

function isServing({ ready, state }: ContainerStatus): boolean {
  return ready && state?.running !== undefined;
}

function containerReason(pod: Pod): string | undefined {
  const statuses = pod.status.containerStatuses ?? [];
  const reason = statuses
    .map(({ state }) => state?.waiting?.reason || (state?.terminated && endReason(state.terminated)))
    .find(Boolean);
  if (reason !== 'Completed') return reason;
  const isRunning = statuses.some(isServing);
  if (isRunning && isPodReady(pod)) return 'Running';
  const failure = statuses.map(({ state }) => state?.terminated).find((end) => end && end.exitCode !== 0);
  if (failure) return endReason(failure);
  return isRunning ? 'NotReady' : reason;
}

/** The STATUS column: the most telling of the Pod's phase and its containers' states. */
export function podStatusText(pod: Pod): string {
  if (isBeingDeleted(pod) && pod.status.reason === 'NodeLost') return 'Unknown';
  if (isBeingDeleted(pod) && !isPodFinished(pod)) return 'Terminating';
  const reason = (isInitializing(pod) ? undefined : containerReason(pod)) ?? initReason(pod);
  if (reason) return reason;
  if (conditionOf(pod.status, 'PodScheduled')?.reason === 'SchedulingGated') return 'SchedulingGated';
  return pod.status.reason || (pod.status.phase ?? '');
}

/** The READY column, in which sidecars count. */
function podReadyText(pod: Pod): string {
  const total = pod.spec.containers.length + (pod.spec.initContainers ?? []).filter(isSidecar).length;
  const sidecars = sidecarStatuses(pod).filter(({ started, ready }) => started && ready);
  const containers = isInitializing(pod) ? [] : (pod.status.containerStatuses ?? []).filter(isServing);
  return `${sidecars.length + containers.length}/${total}`;
}

function restartsText(pod: Pod, now: number): string {
  const counted = isInitializing(pod)
    ? (pod.status.initContainerStatuses ?? []).slice(0, pendingInitContainer(pod) + 1)
    : [...sidecarStatuses(pod), ...(pod.status.containerStatuses ?? [])];
  const restarts = sumOf(counted, ({ restartCount }) => restartCount);
  const ends = counted.flatMap(({ lastState }) => lastState?.terminated?.finishedAt ?? []);
  const latest = ends.sort().at(-1);
  return restarts > 0 && latest ? `${restarts} (${ageOf(latest, now)} ago)` : String(restarts);
}

function readinessGatesText({ spec, status }: Pod): string {
  const gates = spec.readinessGates ?? [];
  const passed = gates.filter(({ conditionType }) => hasCondition(status, conditionType));
  return gates.length > 0 ? `${passed.length}/${gates.length}` : NONE;
}

export const podColumns: Column<Pod>[] = [
  NAME,
  column('READY', podReadyText),
  column('STATUS', podStatusText),
  column('RESTARTS', restartsText),
  AGE,
  wide('IP', ({ status }) => status.podIP || NONE),
  wide('NODE', ({ spec }) => spec.nodeName || NONE),
  wide('NOMINATED NODE', ({ status }) => status.nominatedNodeName || NONE),
  wide('READINESS GATES', readinessGatesText),
];
