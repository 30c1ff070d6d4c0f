import { clone } from '../../../../base/json.ts';
import { matchesSelector } from '../../../../base/labels.ts';
import { ApiError } from '../../../api/errors.ts';
import type { Eviction, Pod, PodDisruptionBudget } from '../../../api/generated/types.ts';
import { isPodActive, isPodReady, setPodCondition } from '../../../api/pods.ts';
import { asTyped } from '../../../api/schema/typed.ts';
import type { Call, Subresource } from '../../call.ts';
import { commit } from '../../verbs/commit.ts';
import { deleteObject } from '../../verbs/delete.ts';

const BUDGETS = 'poddisruptionbudgets.policy';

/** A Pod that is not ready costs the budget nothing, as long as the budget is met or says so. */
function isFreeToGo(pod: Pod, { spec, status }: PodDisruptionBudget): boolean {
  if (isPodReady(pod)) return false;
  const isMet = status.currentHealthy >= status.desiredHealthy && status.desiredHealthy > 0;
  return isMet || spec.unhealthyPodEvictionPolicy === 'AlwaysAllow';
}

function spendBudget(pod: Pod, { store, clock, options }: Call): void {
  const { namespace, name, labels } = pod.metadata;
  const [budget, another] = store.list(BUDGETS, namespace).filter(({ spec }) => matchesSelector(spec.selector, labels));
  if (another) {
    const message = 'This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.';
    throw new ApiError('InternalError', message);
  }
  if (!budget || isFreeToGo(pod, budget)) return;
  const { observedGeneration = 0, disruptionsAllowed, disruptedPods } = budget.status;
  if (disruptionsAllowed <= 0 || observedGeneration < (budget.metadata.generation ?? 0)) {
    throw new ApiError('TooManyRequests', "Cannot evict pod as it would violate the pod's disruption budget.");
  }
  if (options.dryRun) return;
  const spent = {
    disruptionsAllowed: disruptionsAllowed - 1,
    disruptedPods: { ...disruptedPods, [name]: clock.timestamp() },
  };
  store.put(BUDGETS, { ...budget, status: { ...budget.status, ...spent } });
}

function markDisrupted(pod: Pod, call: Call): Pod {
  const copy = clone(pod);
  const condition = { type: 'DisruptionTarget', status: 'True', reason: 'EvictionByEvictionAPI' };
  setPodCondition(copy, { ...condition, message: 'Eviction API: evicting' }, call.clock.timestamp());
  return commit(call, asTyped(copy));
}

export const eviction: Subresource<Pod> = {
  body: { apiVersion: 'policy/v1', kind: 'Eviction' },
  create(body: Eviction, pod, request): Eviction {
    const { gracePeriodSeconds, dryRun } = body.deleteOptions ?? {};
    const call = dryRun ? { ...request, options: { dryRun: true } } : request;
    if (isPodActive(pod) && pod.status.phase !== 'Pending') spendBudget(pod, call);
    deleteObject(call, isPodActive(pod) ? markDisrupted(pod, call) : pod, { gracePeriodSeconds });
    return body;
  },
};
