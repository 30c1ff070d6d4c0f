import { SECOND } from '../../../base/clock.ts';
import { clone } from '../../../base/json.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { Job, Pod } from '../../api/generated/types.ts';
import { controllerOf, isBeingDeleted, keyOf, refOf } from '../../api/objects.ts';
import { isPodActive, isPodFinished } from '../../api/pods.ts';
import { selectsByLabels, trackOwnership } from '../common/ownership.ts';
import { deletePod, refusalOf } from '../common/pod-control.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { type BackOffs, createBackOffs } from './back-off.ts';
import { deadlineOf, finalConditionOf, outcomeOf } from './outcome.ts';
import { staff } from './staffing.ts';
import { noteCounts, noteOutcome, noteStart, noteSuspension } from './status.ts';
import { isTracked, stopTracking, takeTally } from './tally.ts';

const JOBS = 'jobs.batch';
const OWN_NAME = 'kubernetes.io/job-controller';

function sync(context: ControllerContext, stored: Job, podsNow: () => Pod[], backOffs: BackOffs): void {
  const { client, clock, enqueueAt } = context;
  const job = clone(stored);
  noteStart(context, job);
  const tally = takeTally(context, job, podsNow(), backOffs);
  const active = podsNow().filter(isPodActive);
  const outcome = outcomeOf(job, tally, active, clock.now());
  const refusal = refusalOf(() => {
    if (!outcome) return staff(context, job, podsNow(), tally, backOffs);
    for (const pod of active) deletePod(context, job, pod);
  });
  const pods = podsNow();
  if (!outcome) noteSuspension(context, job);
  noteCounts(job, tally, pods);
  if (outcome) noteOutcome(context, job, outcome, pods.every(isPodFinished) && !pods.some(isTracked));
  client.modifyStatus(JOBS, stored, (copy) => {
    copy.status = job.status;
  });
  const deadline = deadlineOf(job);
  if (deadline !== undefined && !outcome) enqueueAt(keyOf(job.metadata), deadline);
  if (refusal) throw refusal;
}

export const jobController: Controller = {
  name: 'job-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const claim = trackOwnership(context, { owners: JOBS, children: 'pods', selects: selectsByLabels });
    const backOffsByJob = new Map<string, BackOffs>();
    return reconcileEach(context, JOBS, (job) => {
      const { uid } = job.metadata;
      const { managedBy = OWN_NAME, backoffLimitPerIndex } = job.spec;
      if (managedBy !== OWN_NAME || finalConditionOf(job) || isBeingDeleted(job)) {
        backOffsByJob.delete(uid);
        return;
      }
      const backOffs = backOffsByJob.get(uid) ?? createBackOffs(backoffLimitPerIndex !== undefined);
      backOffsByJob.set(uid, backOffs);
      sync(context, job, () => claim(job), backOffs);
    });
  },
};

/** Lets go of the Pods that no Job is left to count. */
export const jobPodRelease: Controller = {
  name: 'job-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { view, watch, enqueue } = context;
    watch('pods', ({ object }) => {
      if (isTracked(object)) enqueue(keyOf(object.metadata));
    });
    watch(JOBS, ({ type, object }) => {
      if (type !== 'deleted' && !isBeingDeleted(object)) return;
      for (const pod of view.ownedBy('pods', object.metadata.uid)) enqueue(keyOf(pod.metadata));
    });
    return (key) => {
      const pod = view.get('pods', refOf(key));
      if (!pod) return;
      const job = view.byUid(controllerOf(pod)?.uid ?? '')?.object;
      if (!job || isBeingDeleted(job)) stopTracking(context, pod);
    };
  },
};

export const jobTimeToLive: Controller = {
  name: 'ttl-after-finished-controller',
  runsIn: 'kube-controller-manager',
  start: (context) =>
    reconcileEach(context, JOBS, (job) => {
      const finished = finalConditionOf(job)?.lastTransitionTime;
      const seconds = job.spec.ttlSecondsAfterFinished;
      if (!finished || seconds === undefined || isBeingDeleted(job)) return;
      const expiry = Date.parse(finished) + seconds * SECOND;
      if (expiry > context.clock.now()) context.enqueueAt(keyOf(job.metadata), expiry);
      else context.client.delete(JOBS, job.metadata, { propagationPolicy: 'Foreground' });
    }),
};
