import { SECOND } from '../../../base/clock.ts';
import type { Controller } from '../../api/controller.ts';
import { isBeingDeleted, keyOf } from '../../api/objects.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { finalConditionOf } from './outcome.ts';

export const jobTimeToLive: Controller = {
  name: 'ttl-after-finished-controller',
  runsIn: 'kube-controller-manager',
  start: (context) =>
    reconcileEach(context, 'jobs.batch', (job) => {
      const finished = finalConditionOf(job)?.lastTransitionTime;
      const seconds = job.spec.ttlSecondsAfterFinished;
      if (!finished || seconds === undefined || isBeingDeleted(job)) return;
      const expiry = Date.parse(finished) + seconds * SECOND;
      if (expiry > context.clock.now()) context.enqueueAt(keyOf(job.metadata), expiry);
      else context.client.delete('jobs.batch', job.metadata, { propagationPolicy: 'Foreground' });
    }),
};
