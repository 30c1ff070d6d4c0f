import { createHash } from 'node:crypto';
import { timestampOf } from '../../../base/clock.ts';
import type { ContainerState, ContainerStatus, Pod, PodCondition } from '../../api/generated/types.ts';
import { conditionOf, hasCondition } from '../../api/objects.ts';
import type { ContainerRun } from '../runtime/container-run.ts';
import type { ContainerWorker } from './container-worker.ts';
import type { PodWorker } from './pod-worker.ts';

const idOf = (run: ContainerRun): string => `containerd://${run.launch.id}`;

function stateOf(run: ContainerRun): ContainerState {
  const startedAt = timestampOf(run.startedAt);
  if (!run.exit) return { running: { startedAt } };
  const { code, reason, message, time } = run.exit;
  const finishedAt = timestampOf(time);
  return { terminated: { exitCode: code, reason, ...(message && { message }), startedAt, finishedAt } };
}

/** A Pod has not ended while one of its sidecars still runs. */
function endOf(worker: PodWorker): 'Succeeded' | 'Failed' | undefined {
  return worker.running().length > 0 ? undefined : worker.outcome();
}

function isReady(container: ContainerWorker): boolean {
  return container.running() !== undefined && container.health?.ready === true;
}

function containerStatus(container: ContainerWorker, hasInitContainers: boolean): ContainerStatus {
  const { spec, current, previous, waiting, health } = container;
  const image = (waiting ? spec : (current?.launch.spec ?? spec)).image ?? '';
  const { reason = hasInitContainers ? 'PodInitializing' : 'ContainerCreating', message } = waiting ?? {};
  const shown = waiting || (container.running() && !health) ? undefined : current;
  const last = waiting ? current : previous;
  return {
    name: spec.name,
    state: shown ? stateOf(shown) : { waiting: { reason, ...(message && { message }) } },
    lastState: last ? stateOf(last) : {},
    ready: container.role !== 'init' && container.role !== 'ephemeral' && isReady(container),
    restartCount: current?.launch.attempt ?? 0,
    image,
    imageID: current ? `sha256:${createHash('sha256').update(image).digest('hex')}` : '',
    ...(current && { containerID: idOf(current) }),
    started: container.running() !== undefined && health?.started === true,
  };
}

function unless(type: string, reason: string, problem: string | undefined): PodCondition {
  return problem === undefined ? { type, status: 'True' } : { type, status: 'False', reason, message: problem };
}

function listing(containers: ContainerWorker[], state: string): string | undefined {
  const names = containers.map(({ spec }) => spec.name).join(' ');
  return names ? `containers with ${state} status: [${names}]` : undefined;
}

function closedGate({ spec, status }: Pod): string | undefined {
  const type = spec.readinessGates?.find(({ conditionType }) => !hasCondition(status, conditionType))?.conditionType;
  if (!type) return undefined;
  const found = conditionOf(status, type);
  return found
    ? `the status of pod readiness gate "${type}" is not "True", but ${found.status}`
    : `corresponding condition of pod readiness gate "${type}" does not exist.`;
}

function readiness(worker: PodWorker, pod: Pod): PodCondition[] {
  const outcome = endOf(worker);
  const types = ['Ready', 'ContainersReady'];
  const ended = outcome === 'Failed' ? { reason: 'PodFailed' } : {};
  if (outcome) return types.map((type) => ({ type, status: 'False', ...ended }));
  const unready = worker.withRole('sidecar', 'main').filter((container) => !isReady(container));
  const problem = listing(unready, 'unready');
  return [
    unless('Ready', problem ? 'ContainersNotReady' : 'ReadinessGatesNotReady', problem ?? closedGate(pod)),
    unless('ContainersReady', 'ContainersNotReady', problem),
  ];
}

function conditionsOf(worker: PodWorker, pod: Pod): PodCondition[] {
  const pending = worker.isInitialized ? [] : worker.withRole('init', 'sidecar');
  const incomplete = pending.filter(({ role, current, health }) =>
    role === 'init' ? current?.exit?.code !== 0 : current?.exit || !health?.started,
  );
  const own: PodCondition[] = [
    { type: 'PodReadyToStartContainers', status: worker.address && !endOf(worker) ? 'True' : 'False' },
    unless('Initialized', 'ContainersNotInitialized', listing(incomplete, 'incomplete')),
    ...readiness(worker, pod),
    { ...conditionOf(pod.status, 'PodScheduled'), type: 'PodScheduled', status: 'True' },
  ];
  const stamped = own.map((condition) => {
    const old = conditionOf(pod.status, condition.type);
    const since = old?.status === condition.status ? old.lastTransitionTime : worker.surroundings.clock.timestamp();
    return { ...(old && { lastProbeTime: old.lastProbeTime }), ...condition, lastTransitionTime: since };
  });
  const others = (pod.status.conditions ?? []).filter(({ type }) => !own.some((condition) => condition.type === type));
  return [...others, ...stamped];
}

function phaseOf(worker: PodWorker): string {
  const hasStarted = worker.withRole('main').every(({ current, health }) => current?.exit || health);
  return endOf(worker) ?? (hasStarted ? 'Running' : 'Pending');
}

/** Writes what the kubelet knows into a copy of the API's Pod. */
export function writeStatus(copy: Pod, worker: PodWorker): void {
  const { status } = copy;
  const { address, failure, host } = worker;
  const init = worker.withRole('init', 'sidecar');
  const ephemeral = worker.withRole('ephemeral');
  const statuses = (containers: ContainerWorker[]): ContainerStatus[] =>
    containers.map((container) => containerStatus(container, init.length > 0));
  Object.assign(status, failure, { phase: phaseOf(worker), startTime: timestampOf(worker.startedAt) });
  // A Pod that was refused never had containers.
  if (failure && !address) return;
  status.conditions = conditionsOf(worker, copy);
  status.hostIP = host.machine.address;
  if (address) Object.assign(status, { podIP: address, podIPs: [{ ip: address }] });
  status.containerStatuses = statuses(worker.withRole('main'));
  if (init.length > 0) status.initContainerStatuses = statuses(init);
  if (ephemeral.length > 0) status.ephemeralContainerStatuses = statuses(ephemeral);
}
