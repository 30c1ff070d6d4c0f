import { SECOND } from '../../../base/clock.ts';
import { deepEqual } from '../../../base/json.ts';
import type { Controller, Reconcile } from '../../api/controller.ts';
import type { Pod } from '../../api/generated/types.ts';
import { hasCondition, isBeingDeleted, keyOf, refOf } from '../../api/objects.ts';
import { markDisrupted } from '../../scheduler/disruption.ts';
import { forecastEviction } from './eviction-forecast.ts';

/** @param deadlines Where it keeps the time at which each Pod is due to go, by the Pod's uid. */
export const taintEviction = (deadlines: Map<string, number>): Controller => ({
  name: 'taint-eviction-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, clock, watch, enqueue, enqueueAt } = context;

    watch('nodes', ({ object, previous }) => {
      if (previous && deepEqual(object.spec.taints, previous.spec.taints)) return;
      for (const pod of view.podsOn(object.metadata.name)) enqueue(keyOf(pod.metadata));
    });
    watch('pods', ({ type, object, previous }) => {
      if (type === 'deleted') deadlines.delete(object.metadata.uid);
      else if (object.spec.nodeName && object.spec !== previous?.spec) enqueue(keyOf(object.metadata));
    });

    function report(pod: Pod, action: string): void {
      const message = `${action} Pod ${keyOf(pod.metadata)}`;
      context.report(pod, { type: 'Normal', reason: 'TaintManagerEviction', message, byNameOnly: true });
    }

    return (key) => {
      const pod = view.get('pods', refOf(key));
      if (!pod || (isBeingDeleted(pod) && hasCondition(pod.status, 'DisruptionTarget'))) return;
      const { uid } = pod.metadata;
      const node = view.get('nodes', { name: pod.spec.nodeName ?? '' });
      const forecast = node && forecastEviction(pod, node, clock.now());
      if (!forecast) {
        if (deadlines.delete(uid)) report(pod, 'Cancelling deletion of');
        return;
      }
      // A countdown that has begun is neither shortened nor lengthened, unless a taint is not tolerated at all.
      const deadline = (forecast.toleration && deadlines.get(uid)) ?? clock.now() + forecast.seconds * SECOND;
      deadlines.set(uid, deadline);
      if (deadline > clock.now()) return enqueueAt(key, deadline);
      report(pod, 'Marking for deletion');
      markDisrupted(context, pod, 'DeletionByTaintManager', 'Taint manager: deleting due to NoExecute taint');
      client.delete('pods', pod.metadata);
    };
  },
});
