// The finalizers that keep storage from being deleted while it is in use.

import { withCondition } from '../../api/conditions.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { PersistentVolumeClaim } from '../../api/generated/types.ts';
import { conditionOf, isBeingDeleted, type KubeObject, type ResourceKey } from '../../api/objects.ts';
import { isPodFinished } from '../../api/pods.ts';
import { CLAIM_PROTECTION, CLAIMS, podsUsing, VOLUME_PROTECTION, VOLUMES } from '../../api/storage/claims.ts';
import { removeFinalizer } from '../common/ownership.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { followUsers } from './watches.ts';

function protect(
  context: ControllerContext,
  resource: ResourceKey,
  object: KubeObject,
  finalizer: string,
  isUsed: () => boolean,
): void {
  const { finalizers = [] } = object.metadata;
  if (isBeingDeleted(object)) {
    if (finalizers.includes(finalizer) && !isUsed()) removeFinalizer(context, resource, object, finalizer);
  } else if (!finalizers.includes(finalizer)) {
    context.client.modify(resource, object, ({ metadata }) => {
      metadata.finalizers = [...finalizers, finalizer];
    });
  }
}

const IN_USE = { status: 'False', reason: 'PodUsingPVC', message: 'A pod is currently referencing this PVC' };
const UNUSED = { status: 'True', reason: 'NoPodsUsingPVC', message: 'No pods are currently referencing this PVC' };

/** Here a Pod that is still Pending counts, and one that has finished does not. */
function noteUse({ client, view, clock }: ControllerContext, claim: PersistentVolumeClaim): void {
  if (claim.status.phase !== 'Bound' || isBeingDeleted(claim)) return;
  const use = podsUsing(claim, view).every(isPodFinished) ? UNUSED : IN_USE;
  if (conditionOf(claim.status, 'Unused')?.status === use.status) return;
  client.modifyStatus(CLAIMS, claim, ({ status }) => {
    status.conditions = withCondition(status.conditions, { type: 'Unused', ...use }, clock.timestamp());
  });
}

export const claimProtection: Controller = {
  name: 'persistentvolumeclaim-protection-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { view } = context;
    followUsers(context, () => true);
    // A Pod that has finished still counts; one that never got a node does not.
    return reconcileEach(context, CLAIMS, (claim) => {
      protect(context, CLAIMS, claim, CLAIM_PROTECTION, () => podsUsing(claim, view).some(({ spec }) => spec.nodeName));
      if (context.release().has('claimUnusedCondition')) noteUse(context, claim);
    });
  },
};

export const volumeProtection: Controller = {
  name: 'persistentvolume-protection-controller',
  runsIn: 'kube-controller-manager',
  start: (context) =>
    reconcileEach(context, VOLUMES, (volume) =>
      protect(context, VOLUMES, volume, VOLUME_PROTECTION, () => volume.status.phase === 'Bound'),
    ),
};
