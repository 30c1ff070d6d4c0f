import type { Controller, Reconcile } from '../../api/controller.ts';
import type { ControllerRevision, Pod, StatefulSet, StatefulSetStatus } from '../../api/generated/types.ts';
import { isBeingDeleted } from '../../api/objects.ts';
import { isPodAvailable, isPodReady } from '../../api/pods.ts';
import { churnBrake } from '../common/churn-brake.ts';
import { unlessZero } from '../common/counts.ts';
import { selectsByLabels, trackOwnership } from '../common/ownership.ts';
import { refusalOf, wakeWhenAvailable } from '../common/pod-control.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { headRevision, REVISIONS, trimRevisions } from '../common/revisions.ts';
import { ordinalIn, revisionNameOf } from './identity.ts';
import { type Revisions, takeStep } from './stepping.ts';

const STATEFUL_SETS = 'statefulsets.apps';

function statusOf(
  set: StatefulSet,
  pods: readonly Pod[],
  { current, update }: Revisions,
  now: number,
): StatefulSetStatus {
  const countAt = ({ metadata }: ControllerRevision): number =>
    pods.filter((pod) => !isBeingDeleted(pod) && revisionNameOf(pod) === metadata.name).length;
  const ready = pods.filter(isPodReady).length;
  const isRolledOut =
    set.spec.updateStrategy?.type === 'RollingUpdate' &&
    [pods.length, ready, countAt(update)].every((count) => count === set.spec.replicas);
  const settled = isRolledOut ? update : current;
  return {
    observedGeneration: set.metadata.generation,
    replicas: pods.length,
    readyReplicas: unlessZero(ready),
    currentReplicas: unlessZero(countAt(settled)),
    updatedReplicas: unlessZero(countAt(update)),
    currentRevision: settled.metadata.name,
    updateRevision: update.metadata.name,
    collisionCount: 0,
    availableReplicas: pods.filter((pod) => isPodAvailable(pod, set.spec.minReadySeconds, now)).length,
  };
}

export const statefulSetController: Controller = {
  name: 'statefulset-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const claimPods = trackOwnership(context, {
      owners: STATEFUL_SETS,
      children: 'pods',
      selects: (set, pod) => selectsByLabels(set, pod) && ordinalIn(pod.metadata.name, set.metadata.name) !== undefined,
    });
    const claimHistory = trackOwnership(context, {
      owners: STATEFUL_SETS,
      children: REVISIONS,
      selects: selectsByLabels,
    });
    const mustPause = churnBrake(context);

    return reconcileEach(context, STATEFUL_SETS, (set) => {
      if (isBeingDeleted(set)) return;
      const history = claimHistory(set);
      const update = headRevision(context, set, history, 'controller.kubernetes.io/hash');
      const current = history.find(({ metadata }) => metadata.name === set.status.currentRevision) ?? update;
      const refusal = mustPause(set)
        ? undefined
        : refusalOf(() => takeStep(context, set, claimPods(set), { current, update }));
      const pods = claimPods(set);
      const inUse = new Set([current.metadata.name, update.metadata.name, ...pods.map(revisionNameOf)]);
      const unused = history.filter(({ metadata }) => !inUse.has(metadata.name));
      trimRevisions(context, unused, set.spec.revisionHistoryLimit ?? unused.length);
      context.client.modifyStatus(STATEFUL_SETS, set, (copy) => {
        copy.status = statusOf(set, pods, { current, update }, context.clock.now());
      });
      wakeWhenAvailable(context, set, pods);
      if (refusal) throw refusal;
    });
  },
};
