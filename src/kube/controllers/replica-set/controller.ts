import { hasLabels } from '../../../base/labels.ts';
import { withCondition, withoutCondition } from '../../api/conditions.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { ApiError } from '../../api/errors.ts';
import type { Pod, ReplicaSet, ReplicaSetStatus, ReplicationController } from '../../api/generated/types.ts';
import { conditionOf, controllerOf, isBeingDeleted } from '../../api/objects.ts';
import { isPodActive, isPodAvailable, isPodReady, isPodTerminating } from '../../api/pods.ts';
import { churnBrake } from '../common/churn-brake.ts';
import { unlessZero } from '../common/counts.ts';
import { type Relation, selectsByLabels, trackOwnership } from '../common/ownership.ts';
import { createPod, deletePod, podFromTemplate, refusalOf, wakeWhenAvailable } from '../common/pod-control.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { inDeletionOrder } from './deletion-order.ts';

type Replicator = ReplicaSet | ReplicationController;

/** The Pods of all the ReplicaSets of one Deployment. */
function relativesOf({ view }: ControllerContext, set: Replicator): Pod[] {
  const owner = controllerOf(set);
  const sets = owner ? view.ownedBy('replicasets.apps', owner.uid) : [];
  return sets.flatMap(({ metadata }) => view.ownedBy('pods', metadata.uid)).filter(isPodActive);
}

function adjustReplicas(context: ControllerContext, set: Replicator, pods: readonly Pod[]): void {
  const { replicas = 1, template } = set.spec;
  if (pods.length > replicas) {
    const ordered = inDeletionOrder(pods, relativesOf(context, set), context.clock.now());
    for (const pod of ordered.slice(0, pods.length - replicas)) deletePod(context, set, pod);
  } else if (template) {
    for (let count = pods.length; count < replicas; count++) createPod(context, set, podFromTemplate(set, template));
  }
}

function statusOf({ clock }: ControllerContext, set: Replicator, pods: Pod[], refusal?: ApiError): ReplicaSetStatus {
  const { template, minReadySeconds } = set.spec;
  const count = (test: (pod: Pod) => boolean): number | undefined => unlessZero(pods.filter(test).length);
  let { conditions } = set.status;
  if (!refusal) {
    conditions = withoutCondition(conditions, 'ReplicaFailure');
  } else if (!conditionOf(set.status, 'ReplicaFailure')) {
    const failure = { type: 'ReplicaFailure', status: 'True', reason: 'FailedCreate', message: refusal.message };
    conditions = withCondition(conditions, failure, clock.timestamp());
  }
  return {
    replicas: pods.length,
    fullyLabeledReplicas: count(({ metadata }) => hasLabels(template?.metadata?.labels, metadata.labels)),
    readyReplicas: count(isPodReady),
    availableReplicas: count((pod) => isPodAvailable(pod, minReadySeconds, clock.now())),
    observedGeneration: set.metadata.generation,
    conditions,
  };
}

function replicator<Key extends 'replicasets.apps' | 'replicationcontrollers'>(
  name: string,
  relation: Relation<Key, 'pods'>,
): Controller {
  return {
    name,
    runsIn: 'kube-controller-manager',
    start(context): Reconcile {
      const claim = trackOwnership(context, relation);
      const mustPause = churnBrake(context);
      return reconcileEach(context, relation.owners, (object) => {
        const set: Replicator = object;
        const before = claim(object).filter(isPodActive);
        const isIdle = isBeingDeleted(set) || mustPause(set);
        const refusal = isIdle ? undefined : refusalOf(() => adjustReplicas(context, set, before));
        const owned = claim(object);
        const pods = owned.filter(isPodActive);
        const countsTerminating =
          relation.owners === 'replicasets.apps' && context.release().has('terminatingReplicas');
        const terminatingReplicas = countsTerminating ? owned.filter(isPodTerminating).length : undefined;
        context.client.modifyStatus(relation.owners, set, (copy) => {
          copy.status = Object.assign(statusOf(context, set, pods, refusal), { terminatingReplicas });
        });
        wakeWhenAvailable(context, set, pods);
        if (refusal) throw refusal;
      });
    },
  };
}

export const replicaSetController: Controller = replicator('replicaset-controller', {
  owners: 'replicasets.apps',
  children: 'pods',
  selects: selectsByLabels,
});

export const replicationController: Controller = replicator('replication-controller', {
  owners: 'replicationcontrollers',
  children: 'pods',
  selects: ({ spec }, { metadata }) => hasLabels(spec.selector, metadata.labels),
});
