import { matchesSelector } from '../../base/labels.ts';
import { sumOf } from '../../base/sums.ts';
import { withCondition } from '../api/conditions.ts';
import type { Controller, ControllerContext, Reconcile } from '../api/controller.ts';
import type { LabelSelector, Pod, PodDisruptionBudget } from '../api/generated/types.ts';
import { controllerOf, type KubeObject, keyOf } from '../api/objects.ts';
import { isPodHealthy } from '../api/pods.ts';
import type { ClusterView } from '../api/view.ts';
import { scaledCount } from './common/counts.ts';
import { reconcileEach } from './common/reconcile.ts';

const BUDGETS = 'poddisruptionbudgets.policy';
const UNMANAGED_WARNING =
  'Pods selected by this PodDisruptionBudget (selector: %s) were found to be unmanaged. As a result, the status of ' +
  'the PDB cannot be calculated correctly, which may result in undefined behavior. To account for these pods please ' +
  'set ".spec.minAvailable" field of the PDB to an integer value.';

type Workload = KubeObject & { spec?: { replicas?: number } };

class UnknownScale extends Error {}

function asGoPrints({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): string {
  const labels = Object.entries(matchLabels).map(([key, value]) => `${key}: ${value},`);
  const expressions = matchExpressions.map(
    ({ key, operator, values = [] }) =>
      `LabelSelectorRequirement{Key:${key},Operator:${operator},Values:[${values.join(' ')}],},`,
  );
  return `&LabelSelector{MatchLabels:map[string]string{${labels.sort().join('')}},MatchExpressions:[]LabelSelectorRequirement{${expressions.join('')}},}`;
}

/** The object whose `replicas` say how many such Pods there should be. */
function workloadOf(view: ClusterView, pod: Pod): Workload {
  const owner = view.byUid(controllerOf(pod)?.uid ?? '');
  if (!owner) throw new UnknownScale(`found no controllers for pod "${pod.metadata.name}"`);
  const above = view.byUid(controllerOf(owner.object)?.uid ?? '');
  const workload: Workload = above?.resource === 'deployments.apps' ? above.object : owner.object;
  if (workload.spec?.replicas !== undefined) return workload;
  throw new UnknownScale(`${owner.resource} does not implement the scale subresource`);
}

function expectationsOf(
  { view, report }: ControllerContext,
  budget: PodDisruptionBudget,
  pods: readonly Pod[],
): { expectedPods: number; desiredHealthy: number } {
  const { minAvailable, maxUnavailable, selector } = budget.spec;
  if (typeof minAvailable === 'number') return { expectedPods: pods.length, desiredHealthy: minAvailable };
  if (minAvailable === undefined && maxUnavailable === undefined) return { expectedPods: 0, desiredHealthy: 0 };
  const managed = pods.filter(controllerOf);
  const workloads = new Set(managed.map((pod) => workloadOf(view, pod)));
  const expectedPods = sumOf([...workloads], ({ spec }) => spec?.replicas);
  if (managed.length < pods.length) {
    const message = UNMANAGED_WARNING.replace('%s', asGoPrints(selector));
    report(budget, { type: 'Warning', reason: 'UnmanagedPods', message });
  }
  const count = scaledCount(minAvailable ?? maxUnavailable, expectedPods, Math.ceil);
  return { expectedPods, desiredHealthy: minAvailable === undefined ? Math.max(expectedPods - count, 0) : count };
}

function sync(context: ControllerContext, budget: PodDisruptionBudget): void {
  const { client, view, clock, report } = context;
  const { namespace, generation: observedGeneration } = budget.metadata;
  const pods = view.list('pods', namespace).filter((pod) => matchesSelector(budget.spec.selector, pod.metadata.labels));
  if (pods.length === 0) report(budget, { type: 'Normal', reason: 'NoPods', message: 'No matching pods found' });
  // An evicted Pod is marked for deletion in the same request, so none is ever left to wait for.
  const status = { ...budget.status, disruptedPods: undefined, disruptionsAllowed: 0 };
  let verdict = { status: 'False', reason: 'InsufficientPods', message: '' };
  try {
    const { expectedPods, desiredHealthy } = expectationsOf(context, budget, pods);
    const currentHealthy = pods.filter(isPodHealthy).length;
    const disruptionsAllowed = expectedPods > 0 ? Math.max(currentHealthy - desiredHealthy, 0) : 0;
    Object.assign(status, { observedGeneration, expectedPods, desiredHealthy, currentHealthy, disruptionsAllowed });
    if (disruptionsAllowed > 0) verdict = { status: 'True', reason: 'SufficientPods', message: '' };
  } catch (error) {
    if (!(error instanceof UnknownScale)) throw error;
    const message = `Failed to calculate the number of expected pods: ${error.message}`;
    report(budget, { type: 'Warning', reason: 'CalculateExpectedPodCountFailed', message });
    verdict = { status: 'False', reason: 'SyncFailed', message: error.message };
  }
  const lastTransitionTime = clock.timestamp();
  const condition = {
    type: 'DisruptionAllowed',
    ...verdict,
    observedGeneration: status.observedGeneration,
    lastTransitionTime,
  };
  client.modifyStatus(BUDGETS, budget, (copy) => {
    copy.status = { ...status, conditions: withCondition(status.conditions, condition, lastTransitionTime) };
  });
}

export const disruptionBudgets: Controller = {
  name: 'controllermanager',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { view, watch, enqueue } = context;
    watch('pods', ({ object, previous = object }) => {
      for (const { metadata, spec } of view.list(BUDGETS, object.metadata.namespace)) {
        if ([object, previous].some((pod) => matchesSelector(spec.selector, pod.metadata.labels)))
          enqueue(keyOf(metadata));
      }
    });
    return reconcileEach(context, BUDGETS, (budget) => sync(context, budget));
  },
};
