import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import { controllerOf, isBeingDeleted, keyOf } from '../../api/objects.ts';
import { isPodFinished } from '../../api/pods.ts';
import { selectsByLabels, trackOwnership } from '../common/ownership.ts';
import { refusalOf } from '../common/pod-control.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { REVISION } from './annotations.ts';
import { isRolling } from './arithmetic.ts';
import { REPLICA_SETS, Rollout } from './rollout.ts';
import { scale, wasRescaled } from './scaling.ts';
import {
  CREATION_FAILED,
  isComplete,
  noteCreationFailure,
  noteProgress,
  progressDeadline,
  statusOf,
} from './status.ts';
import { recreate, rollingUpdate } from './strategies.ts';

const DEPLOYMENTS = 'deployments.apps';

/** Tells whether the step was one of a rollout, and not mere scaling. */
function takeStep(rollout: Rollout, { view }: ControllerContext): boolean {
  const { deployment } = rollout;
  if (isBeingDeleted(deployment)) return false;
  rollout.updateCurrent();
  if (deployment.spec.paused || wasRescaled(rollout)) {
    scale(rollout);
    return false;
  }
  if (isRolling(deployment)) rollingUpdate(rollout);
  else recreate(rollout, view);
  return true;
}

function sync(rollout: Rollout, context: ControllerContext): void {
  const { client, clock, enqueueAt } = context;
  const { deployment } = rollout;
  const rolled = takeStep(rollout, context);
  const status = statusOf(rollout, clock);
  if (rolled) noteProgress(rollout, status, clock);
  if (deployment.spec.paused || (rolled && isComplete(deployment, status))) rollout.trimHistory();
  const revision = rollout.current?.metadata.annotations?.[REVISION];
  client.modifyStatus(DEPLOYMENTS, deployment, (copy) => {
    copy.status = status;
    if (revision) copy.metadata.annotations = { ...copy.metadata.annotations, [REVISION]: revision };
  });
  const deadline = progressDeadline(deployment, status) ?? 0;
  if (deadline > clock.now()) enqueueAt(keyOf(deployment.metadata), deadline);
}

function reportCreationFailure({ deployment, creationFailure: message }: Rollout, context: ControllerContext): void {
  if (!message) return;
  context.client.modifyStatus(DEPLOYMENTS, deployment, ({ status }) =>
    noteCreationFailure(status, message, context.clock),
  );
  context.report(deployment, { type: 'Warning', reason: CREATION_FAILED, message });
}

/** A terminating Pod is in no ReplicaSet's count, yet Recreate has to wait for it. */
function wakeWhenPodsEnd({ view, watch, enqueue }: ControllerContext): void {
  watch('pods', ({ type, object }) => {
    if (type !== 'deleted' && !isPodFinished(object)) return;
    const set = view.byUid(controllerOf(object)?.uid ?? '')?.object;
    const owner = set && controllerOf(set);
    if (owner?.kind === 'Deployment') enqueue(keyOf({ namespace: object.metadata.namespace, name: owner.name }));
  });
}

export const deploymentController: Controller = {
  name: 'deployment-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const claim = trackOwnership(context, { owners: DEPLOYMENTS, children: REPLICA_SETS, selects: selectsByLabels });
    wakeWhenPodsEnd(context);
    return reconcileEach(context, DEPLOYMENTS, (deployment) => {
      const rollout = new Rollout(context, deployment, claim(deployment));
      const refusal = refusalOf(() => sync(rollout, context));
      if (!refusal) return;
      reportCreationFailure(rollout, context);
      throw refusal;
    });
  },
};
