// What keeps an object from counting as ready, in the words of Helm's status watcher.
import { SECOND } from '../../../base/clock.ts';
import type {
  DaemonSet,
  Deployment,
  Job,
  PersistentVolumeClaim,
  Pod,
  ReplicaSet,
  StatefulSet,
} from '../../../kube/api/generated/types.ts';
import { conditionOf, hasCondition, type KubeObject } from '../../../kube/api/objects.ts';
import { isPodFinished, isPodReady } from '../../../kube/api/pods.ts';

export interface Obstacle {
  status: 'InProgress' | 'Failed' | 'NotFound';
  message: string;
}

/** Undefined for an object that is ready. */
type Verdict = Obstacle | undefined;

/** A Pod without a node is given this long before it counts as failed. */
const SCHEDULING_WINDOW = 15 * SECOND;

const inProgress = (message: string): Obstacle => ({ status: 'InProgress', message });
const failed = (message: string): Obstacle => ({ status: 'Failed', message });

const shortOf = (label: string, count = 0, wanted = 0): Verdict =>
  count < wanted ? inProgress(`${label}: ${count}/${wanted}`) : undefined;

const surplus = (count = 0, wanted = 0): Verdict =>
  count > wanted ? inProgress(`Pending termination: ${count - wanted}`) : undefined;

function ofDeployment({ spec: { replicas }, status }: Deployment): Verdict {
  if (conditionOf(status, 'Progressing')?.reason === 'ProgressDeadlineExceeded')
    return failed('Progress deadline exceeded');
  return (
    shortOf('Replicas', status.replicas, replicas) ??
    shortOf('Updated', status.updatedReplicas, replicas) ??
    surplus(status.replicas, replicas) ??
    shortOf('Available', status.availableReplicas, status.updatedReplicas) ??
    shortOf('Ready', status.readyReplicas, replicas)
  );
}

function ofStatefulSet({ spec: { replicas = 0, updateStrategy }, status }: StatefulSet): Verdict {
  if (updateStrategy?.type === 'OnDelete') return undefined;
  return (
    shortOf('Replicas', status.replicas, replicas) ??
    shortOf('Ready', status.readyReplicas, replicas) ??
    surplus(status.replicas, replicas) ??
    shortOf('updated', status.updatedReplicas, replicas - (updateStrategy?.rollingUpdate?.partition ?? 0))
  );
}

function ofDaemonSet({ status }: DaemonSet): Verdict {
  const wanted = status.desiredNumberScheduled;
  return (
    shortOf('Current', status.currentNumberScheduled, wanted) ??
    shortOf('Updated', status.updatedNumberScheduled, wanted) ??
    shortOf('Available', status.numberAvailable, wanted)
  );
}

function ofReplicaSet({ spec: { replicas }, status }: ReplicaSet): Verdict {
  if (hasCondition(status, 'ReplicaFailure')) return inProgress('Replica Failure condition. Check Pods');
  return (
    shortOf('Labelled', status.fullyLabeledReplicas, replicas) ??
    shortOf('Available', status.availableReplicas, replicas) ??
    surplus(status.replicas, replicas)
  );
}

function ofPod(pod: Pod, now: number): Verdict {
  const { metadata, status } = pod;
  if (isPodReady(pod) || isPodFinished(pod)) return undefined;
  if (status.phase === 'Running') {
    const crashing = status.containerStatuses?.filter(({ state }) => state?.waiting?.reason === 'CrashLoopBackOff');
    return crashing?.length
      ? failed(`Containers in CrashLoop state: ${crashing.map(({ name }) => name).join(',')}`)
      : inProgress('Pod is running but is not Ready');
  }
  if (conditionOf(status, 'PodScheduled')?.reason !== 'Unschedulable') return inProgress('Pod is in the Pending phase');
  const isNew = now - Date.parse(metadata.creationTimestamp ?? '') < SCHEDULING_WINDOW;
  return isNew ? inProgress('Pod has not been scheduled') : failed('Pod could not be scheduled');
}

function ofJob({ spec, status }: Job, mustEnd: boolean): Verdict {
  if (hasCondition(status, 'Failed'))
    return failed(`Job Failed. failed: ${status.failed ?? 0}/${spec.completions ?? spec.parallelism}`);
  return mustEnd && !hasCondition(status, 'Complete') ? inProgress('Job in progress') : undefined;
}

function ofClaim({ status: { phase } }: PersistentVolumeClaim): Verdict {
  return phase === 'Bound' ? undefined : inProgress(`PVC is not Bound. phase: ${phase}`);
}

/** A status that its controller has not brought up to date tells nothing. */
function ofStaleStatus({ kind, metadata, status }: KubeObject & { status?: { observedGeneration?: number } }): Verdict {
  const observed = status?.observedGeneration;
  if (observed === undefined || observed === metadata.generation) return undefined;
  return inProgress(`${kind} generation is ${metadata.generation}, but latest observed generation is ${observed}`);
}

function ofKind(object: KubeObject, now: number, waitsForJobs: boolean): Verdict {
  switch (object.kind) {
    case 'Deployment':
      return ofDeployment(object as Deployment);
    case 'StatefulSet':
      return ofStatefulSet(object as StatefulSet);
    case 'DaemonSet':
      return ofDaemonSet(object as DaemonSet);
    case 'ReplicaSet':
      return ofReplicaSet(object as ReplicaSet);
    case 'Pod':
      return ofPod(object as Pod, now);
    case 'PersistentVolumeClaim':
      return ofClaim(object as PersistentVolumeClaim);
    case 'Job':
      return ofJob(object as Job, waitsForJobs);
    default:
      return undefined;
  }
}

export function obstacleToReadiness(object: KubeObject | undefined, now: number, waitsForJobs: boolean): Verdict {
  if (!object) return { status: 'NotFound', message: 'Resource not found' };
  return ofStaleStatus(object) ?? ofKind(object, now, waitsForJobs);
}

/** A hook that is a Job or a Pod must run to its end. Any other is done once it exists. */
export function obstacleToHook(object: KubeObject | undefined): Verdict {
  if (object?.kind === 'Job') return ofJob(object as Job, true);
  if (object?.kind !== 'Pod') return undefined;
  const { metadata, status } = object as Pod;
  if (status.phase === 'Failed') return failed(`pod ${metadata.name} failed`);
  return status.phase === 'Succeeded' ? undefined : inProgress('Pod in progress');
}
