import { sum } from 'es-toolkit';
import { type Clock, SECOND } from '../../../base/clock.ts';
import { sumOf } from '../../../base/sums.ts';
import { withoutCondition } from '../../api/conditions.ts';
import type { Deployment, DeploymentCondition, DeploymentStatus } from '../../api/generated/types.ts';
import { conditionOf } from '../../api/objects.ts';
import { unlessZero } from '../common/counts.ts';
import { availableIn, maxUnavailableOf, sizeOf, totalSize } from './arithmetic.ts';
import type { Rollout } from './rollout.ts';

const COMPLETE = 'NewReplicaSetAvailable';
const TIMED_OUT = 'ProgressDeadlineExceeded';
const PAUSED = 'DeploymentPaused';
export const CREATION_FAILED = 'ReplicaSetCreateError';
const UPDATED = 'ReplicaSetUpdated';

type Verdict = [status: string, reason: string, message: string];

/** A condition that changes goes to the end of the list. Only progress renews one whose reason stays the same. */
function setCondition(target: DeploymentStatus, type: string, [status, reason, message]: Verdict, clock: Clock): void {
  const old = conditionOf(target, type);
  if (old?.status === status && old.reason === reason && reason !== UPDATED) return;
  const lastUpdateTime = clock.timestamp();
  const lastTransitionTime = old?.status === status ? old.lastTransitionTime : lastUpdateTime;
  const condition: DeploymentCondition = { type, status, reason, message, lastUpdateTime, lastTransitionTime };
  target.conditions = [...(withoutCondition(target.conditions, type) ?? []), condition];
}

export function isComplete(deployment: Deployment, status: DeploymentStatus): boolean {
  const counts = [status.replicas, status.updatedReplicas, status.availableReplicas];
  return counts.every((count = 0) => count === sizeOf(deployment));
}

function hasProgressed(before: DeploymentStatus, after: DeploymentStatus): boolean {
  const measures = ({ replicas = 0, updatedReplicas = 0, readyReplicas = 0, availableReplicas = 0 }): number[] => [
    updatedReplicas,
    updatedReplicas - replicas,
    readyReplicas,
    availableReplicas,
  ];
  const earlier = measures(before);
  return measures(after).some((measure, index) => measure > (earlier[index] ?? 0));
}

/** When a rollout that makes no more progress counts as failed; nothing where none is under way. */
export function progressDeadline({ spec }: Deployment, status: DeploymentStatus): number | undefined {
  const { reason = COMPLETE, lastUpdateTime = '' } = conditionOf(status, 'Progressing') ?? {};
  if ([COMPLETE, TIMED_OUT, PAUSED].includes(reason) || spec.progressDeadlineSeconds === undefined) return undefined;
  return Date.parse(lastUpdateTime) + (spec.progressDeadlineSeconds + 1) * SECOND;
}

/** What there is to say of the Deployment before its ReplicaSets are counted. */
function openingVerdict({ deployment, current, createdCurrent }: Rollout): Verdict | undefined {
  const reason = conditionOf(deployment.status, 'Progressing')?.reason;
  const name = current?.metadata.name;
  if (createdCurrent) return ['True', 'NewReplicaSetCreated', `Created new replica set "${name}"`];
  if (deployment.spec.paused && reason !== TIMED_OUT) return ['Unknown', PAUSED, 'Deployment is paused'];
  if (reason === PAUSED) return ['Unknown', 'DeploymentResumed', 'Deployment is resumed'];
  if (current && !reason) return ['True', 'FoundNewReplicaSet', `Found new replica set "${name}"`];
  return undefined;
}

export function noteCreationFailure(status: DeploymentStatus, message: string, clock: Clock): void {
  setCondition(status, 'Progressing', ['False', CREATION_FAILED, message], clock);
}

/** The counts and the Available condition. */
export function statusOf(rollout: Rollout, clock: Clock): DeploymentStatus {
  const { deployment, all, current } = rollout;
  const available = sumOf(all, availableIn);
  const terminating = all.flatMap((set) => set.status.terminatingReplicas ?? []);
  const status: DeploymentStatus = {
    observedGeneration: deployment.metadata.generation,
    replicas: unlessZero(sumOf(all, (set) => set.status.replicas)),
    updatedReplicas: unlessZero(current?.status.replicas ?? 0),
    readyReplicas: unlessZero(sumOf(all, (set) => set.status.readyReplicas)),
    availableReplicas: unlessZero(available),
    unavailableReplicas: unlessZero(Math.max(totalSize(all) - available, 0)),
    terminatingReplicas: terminating.length > 0 ? sum(terminating) : undefined,
    conditions: deployment.status.conditions,
    collisionCount: unlessZero(rollout.collisionCount),
  };
  const opening = openingVerdict(rollout);
  if (opening) setCondition(status, 'Progressing', opening, clock);
  const availability: Verdict =
    available >= sizeOf(deployment) - maxUnavailableOf(deployment)
      ? ['True', 'MinimumReplicasAvailable', 'Deployment has minimum availability.']
      : ['False', 'MinimumReplicasUnavailable', 'Deployment does not have minimum availability.'];
  setCondition(status, 'Available', availability, clock);
  return status;
}

function progressVerdict({ deployment, current }: Rollout, status: DeploymentStatus, now: number): Verdict | undefined {
  const wasComplete = conditionOf(status, 'Progressing')?.reason === COMPLETE;
  if (wasComplete && status.replicas === status.updatedReplicas) return undefined;
  const subject = current ? `ReplicaSet "${current.metadata.name}"` : `Deployment "${deployment.metadata.name}"`;
  if (isComplete(deployment, status)) return ['True', COMPLETE, `${subject} has successfully progressed.`];
  if (hasProgressed(deployment.status, status)) return ['True', UPDATED, `${subject} is progressing.`];
  const isLate = now >= (progressDeadline(deployment, status) ?? Number.POSITIVE_INFINITY);
  return isLate ? ['False', TIMED_OUT, `${subject} has timed out progressing.`] : undefined;
}

/** Adds to a status what a step of a rollout shows: progress, and any ReplicaSet's failure to make Pods. */
export function noteProgress(rollout: Rollout, status: DeploymentStatus, clock: Clock): void {
  const verdict = progressVerdict(rollout, status, clock.now());
  if (verdict) setCondition(status, 'Progressing', verdict, clock);
  const sets = [rollout.current, ...rollout.old];
  const failure = sets.map((set) => conditionOf(set?.status, 'ReplicaFailure')).find(Boolean);
  if (failure) setCondition(status, 'ReplicaFailure', ['True', failure.reason ?? '', failure.message ?? ''], clock);
  else status.conditions = withoutCondition(status.conditions, 'ReplicaFailure');
}
