import { SECOND } from '../../../base/clock.ts';
import type { Controller, Reconcile } from '../../api/controller.ts';
import type { Pod } from '../../api/generated/types.ts';
import { hasCondition, isBeingDeleted, keyOf } from '../../api/objects.ts';
import { isPodFinished } from '../../api/pods.ts';
import { NODE_TAINTS } from '../../api/taints.ts';
import type { ClusterView } from '../../api/view.ts';
import { markDisrupted } from '../../scheduler/disruption.ts';
import { createdAt } from '../common/age.ts';
import { reconcileEach } from '../common/reconcile.ts';

const PERIOD = 20 * SECOND;
/** How long a missing node is given to come back. */
const QUARANTINE = 40 * SECOND;

/** Why no kubelet will ever see a Pod off. */
function plightOf(view: ClusterView, pod: Pod): 'node-missing' | 'unattended' | undefined {
  const { nodeName } = pod.spec;
  if (!nodeName) return isBeingDeleted(pod) ? 'unattended' : undefined;
  const node = view.get('nodes', { name: nodeName });
  if (!node) return 'node-missing';
  const isOutOfService = node.spec.taints?.some(({ key }) => key === NODE_TAINTS.outOfService);
  return isBeingDeleted(pod) && isOutOfService && !hasCondition(node.status, 'Ready') ? 'unattended' : undefined;
}

export const podCollector: Controller = {
  name: 'pod-garbage-collector',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, clock, watch, enqueue, enqueueAt } = context;
    const deadlines = new Map<string, number>();
    watch('nodes', ({ object }) => {
      for (const pod of view.podsOn(object.metadata.name)) enqueue(keyOf(pod.metadata));
    });
    return reconcileEach(context, 'pods', (pod) => {
      const { uid } = pod.metadata;
      const plight = plightOf(view, pod);
      if (!plight) {
        deadlines.delete(uid);
        return;
      }
      const isOrphan = plight === 'node-missing';
      const deadline = deadlines.get(uid) ?? clock.now() + PERIOD + (isOrphan ? QUARANTINE : 0);
      deadlines.set(uid, deadline);
      if (deadline > clock.now()) return enqueueAt(keyOf(pod.metadata), deadline);
      if (!isPodFinished(pod)) {
        const marked = isOrphan ? markDisrupted(context, pod, 'DeletionByPodGC', 'PodGC: node no longer exists') : pod;
        client.modifyStatus('pods', marked, ({ status }) => {
          status.phase = 'Failed';
        });
      }
      client.delete('pods', pod.metadata, { gracePeriodSeconds: 0 });
    });
  },
};

const ALL = 'all';

/** Deletes the oldest finished Pods beyond the controller manager's limit, evicted ones first. */
export const finishedPodCollector: Controller = {
  name: 'pod-garbage-collector',
  runsIn: 'kube-controller-manager',
  start({ client, view, clock, watch, enqueueAt, settings }): Reconcile {
    // The limit may also be lowered by a restart, which gives the controller manager a new mirror Pod.
    watch('pods', () => {
      if (view.count('pods') > settings().terminatedPodLimit) enqueueAt(ALL, clock.now() + PERIOD);
    });
    return () => {
      const limit = settings().terminatedPodLimit;
      const rank = ({ status }: Pod): number => (status.reason === 'Evicted' ? 0 : 1);
      const finished = view.list('pods').filter(isPodFinished);
      finished.sort((a, b) => rank(a) - rank(b) || createdAt(a) - createdAt(b));
      for (const { metadata } of limit > 0 ? finished.slice(0, -limit) : [])
        client.delete('pods', metadata, { gracePeriodSeconds: 0 });
    };
  },
};
