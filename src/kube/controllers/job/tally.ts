import type { ControllerContext } from '../../api/controller.ts';
import type { Job, Pod } from '../../api/generated/types.ts';
import { isBeingDeleted } from '../../api/objects.ts';
import { removeFinalizer } from '../common/ownership.ts';
import type { BackOffs } from './back-off.ts';
import { rulingOn } from './failure-policy.ts';
import { indexOf, isIndexed, parseIndexes } from './indexes.ts';

/** Holds a Pod until its Job has counted it, so that a deleted Pod is neither missed nor counted twice. */
export const TRACKING_FINALIZER = 'batch.kubernetes.io/job-tracking';

export interface Tally {
  succeeded: number;
  failed: number;
  completedIndexes: Set<number>;
  failedIndexes: Set<number>;
  /** The message of a `FailJob` rule that a Pod has met. */
  fatalFailure?: string;
}

export const isTracked = ({ metadata }: Pod): boolean => metadata.finalizers?.includes(TRACKING_FINALIZER) ?? false;

export function stopTracking(context: ControllerContext, pod: Pod): void {
  removeFinalizer(context, 'pods', pod, TRACKING_FINALIZER);
}

function hasFailed(job: Job, pod: Pod): boolean {
  return pod.status.phase === 'Failed' || (isBeingDeleted(pod) && job.spec.podReplacementPolicy !== 'Failed');
}

function countFailure(job: Job, pod: Pod, tally: Tally, backOffs: BackOffs, now: number): void {
  const { action, message } = rulingOn(job, pod) ?? {};
  const backOff = backOffs(indexOf(pod));
  if (action === 'Ignore') return;
  tally.failed++;
  backOff.noteFailure(now);
  if (action === 'FailJob') tally.fatalFailure ??= message;
  const { backoffLimitPerIndex } = job.spec;
  if (backoffLimitPerIndex !== undefined && (action === 'FailIndex' || backOff.failures > backoffLimitPerIndex)) {
    tally.failedIndexes.add(indexOf(pod));
  }
}

/** Adds the Pods that have ended since the last look to the Job's counts, and lets go of them. */
export function takeTally(context: ControllerContext, job: Job, pods: readonly Pod[], backOffs: BackOffs): Tally {
  const { succeeded = 0, failed = 0, completedIndexes, failedIndexes } = job.status;
  const tally = {
    succeeded,
    failed,
    completedIndexes: parseIndexes(completedIndexes),
    failedIndexes: parseIndexes(failedIndexes),
  };
  for (const pod of pods.filter(isTracked)) {
    if (pod.status.phase === 'Succeeded') {
      tally.succeeded = isIndexed(job) ? tally.completedIndexes.add(indexOf(pod)).size : tally.succeeded + 1;
      backOffs(indexOf(pod)).noteSuccess();
    } else if (hasFailed(job, pod)) {
      countFailure(job, pod, tally, backOffs, context.clock.now());
    } else {
      continue;
    }
    stopTracking(context, pod);
  }
  return tally;
}
