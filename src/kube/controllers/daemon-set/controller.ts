import { MINUTE, SECOND } from '../../../base/clock.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { ControllerRevision, DaemonSet, DaemonSetStatus, Pod } from '../../api/generated/types.ts';
import { isBeingDeleted, keyOf } from '../../api/objects.ts';
import { isPodFinished, isPodReady } from '../../api/pods.ts';
import { churnBrake } from '../common/churn-brake.ts';
import { unlessZero } from '../common/counts.ts';
import { selectsByLabels, trackOwnership } from '../common/ownership.ts';
import { createPod, deletePod, refusalOf, wakeWhenAvailable } from '../common/pod-control.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { headRevision, REVISION_LABEL, REVISIONS, trimRevisions } from '../common/revisions.ts';
import { daemonPodFor, targetNodeOf } from './daemon-pod.ts';
import { daemonFitOn } from './eligibility.ts';
import { type Fleet, fleetOf, planCoverage, planUpdate } from './plan.ts';

const DAEMON_SETS = 'daemonsets.apps';
const LONGEST_BACK_OFF = 15 * MINUTE;

const hashOf = ({ metadata }: Pod | ControllerRevision): string => metadata.labels?.[REVISION_LABEL] ?? '';

function statusOf({ daemonSet, posts, isUpdated, isAvailable }: Fleet): DaemonSetStatus {
  const desired = posts.filter(({ shouldRun }) => shouldRun);
  const pods = desired.flatMap((post) => post.pods.slice(0, 1));
  const available = pods.filter(isAvailable).length;
  return {
    currentNumberScheduled: pods.length,
    numberMisscheduled: posts.filter((post) => !post.shouldRun && post.pods.length > 0).length,
    desiredNumberScheduled: desired.length,
    numberReady: pods.filter(isPodReady).length,
    observedGeneration: daemonSet.metadata.generation,
    updatedNumberScheduled: unlessZero(pods.filter(isUpdated).length),
    numberAvailable: unlessZero(available),
    numberUnavailable: unlessZero(desired.length - available),
  };
}

/** Gives the test of whether a finished Pod may be replaced yet: a node may refuse each new one at once. */
function replacementBackOff({ clock, enqueueAt, report }: ControllerContext): (owner: DaemonSet, pod: Pod) => boolean {
  const waits = new Map<string, { delay: number; until: number }>();
  return (daemonSet, { metadata: { namespace, name }, spec: { nodeName } }) => {
    const key = [daemonSet.metadata.uid, daemonSet.metadata.generation, nodeName].join('/');
    const last = waits.get(key);
    if (last && last.until > clock.now()) {
      enqueueAt(keyOf(daemonSet.metadata), last.until);
      return false;
    }
    const delay = last ? Math.min(last.delay * 2, LONGEST_BACK_OFF) : SECOND;
    waits.set(key, { delay, until: clock.now() + delay });
    const message = `Found failed daemon pod ${namespace}/${name} on node ${nodeName}, will try to kill it`;
    report(daemonSet, { type: 'Warning', reason: 'FailedDaemonPod', message });
    return true;
  };
}

/** Only a Pod to make or to remove wakes a DaemonSet, so after other changes to nodes its counts lag behind. */
function wakeWhenNodesChange({ view, watch, enqueue }: ControllerContext): void {
  watch('nodes', ({ type, object: node }) => {
    if (type === 'deleted') return;
    for (const daemonSet of view.list(DAEMON_SETS)) {
      const { shouldRun, mayStay } = daemonFitOn(daemonSet, node);
      const hasPod = view
        .ownedBy('pods', daemonSet.metadata.uid)
        .some((pod) => targetNodeOf(pod) === node.metadata.name);
      if (hasPod ? !mayStay : shouldRun) enqueue(keyOf(daemonSet.metadata));
    }
  });
}

export const daemonSetController: Controller = {
  name: 'daemonset-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, clock } = context;
    const claimPods = trackOwnership(context, { owners: DAEMON_SETS, children: 'pods', selects: selectsByLabels });
    const claimHistory = trackOwnership(context, {
      owners: DAEMON_SETS,
      children: REVISIONS,
      selects: selectsByLabels,
    });
    const mayReplace = replacementBackOff(context);
    const mustPause = churnBrake(context);
    wakeWhenNodesChange(context);

    function act(fleet: Fleet, hash: string, pods: readonly Pod[]): void {
      const { daemonSet } = fleet;
      const coverage = planCoverage(fleet);
      const isCovered = coverage.create.length + coverage.remove.length === 0;
      const { create, remove } = isCovered ? planUpdate(fleet) : coverage;
      const homeless = pods.filter(
        (pod) => !pod.spec.nodeName && !view.get('nodes', { name: targetNodeOf(pod) ?? '' }),
      );
      for (const pod of [...remove, ...homeless.filter((each) => !isBeingDeleted(each))]) {
        if (!isPodFinished(pod) || mayReplace(daemonSet, pod)) deletePod(context, daemonSet, pod);
      }
      for (const nodeName of create) createPod(context, daemonSet, daemonPodFor(daemonSet, hash, nodeName));
    }

    return reconcileEach(context, DAEMON_SETS, (daemonSet) => {
      if (isBeingDeleted(daemonSet)) return;
      const history = claimHistory(daemonSet);
      const hash = hashOf(headRevision(context, daemonSet, history, REVISION_LABEL));
      const pods = claimPods(daemonSet);
      const fleet = fleetOf(daemonSet, hash, view.list('nodes'), pods, clock.now());
      const refusal = mustPause(daemonSet) ? undefined : refusalOf(() => act(fleet, hash, pods));
      const old = history.filter((revision) => hashOf(revision) !== hash);
      const unused = old.filter((revision) => !pods.some((pod) => hashOf(pod) === hashOf(revision)));
      trimRevisions(context, unused, (daemonSet.spec.revisionHistoryLimit ?? 0) - (old.length - unused.length));
      client.modifyStatus(DAEMON_SETS, daemonSet, (copy) => {
        copy.status = statusOf(fleet);
      });
      wakeWhenAvailable(context, daemonSet, pods);
      if (refusal) throw refusal;
    });
  },
};
