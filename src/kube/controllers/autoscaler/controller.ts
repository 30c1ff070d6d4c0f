import { SECOND } from '../../../base/clock.ts';
import type { Controller, Reconcile } from '../../api/controller.ts';
import { keyOf, refOf } from '../../api/objects.ts';
import { Pacing } from './pacing.ts';
import { Review } from './review.ts';

const AUTOSCALERS = 'horizontalpodautoscalers.autoscaling';
/** Also the wait before the first look, which is why a new autoscaler shows `<unknown>`. */
const PERIOD = 15 * SECOND;

export const autoscalerController: Controller = {
  name: 'horizontal-pod-autoscaler',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, clock, watch, enqueueAt } = context;
    const pacings = new Map<string, Pacing>();
    watch(AUTOSCALERS, ({ type, object: { metadata } }) => {
      if (type === 'deleted') pacings.delete(keyOf(metadata));
      else enqueueAt(keyOf(metadata), clock.now() + PERIOD);
    });
    return (key) => {
      const autoscaler = view.get(AUTOSCALERS, refOf(key));
      if (!autoscaler) return;
      enqueueAt(key, clock.now() + PERIOD);
      const review = new Review(context, autoscaler);
      review.run((replicas) => {
        const pacing = pacings.get(key) ?? new Pacing(replicas, clock.now());
        pacings.set(key, pacing);
        return pacing;
      });
      client.modifyStatus(AUTOSCALERS, autoscaler, (copy) => {
        copy.status = { ...review.status, observedGeneration: autoscaler.metadata.generation };
      });
    };
  },
};
