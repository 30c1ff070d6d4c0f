import { matchesSelector } from '../../../base/labels.ts';
import type { Pod } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import { isPodReady } from '../../api/pods.ts';
import type { Call } from '../call.ts';

const isHealthy = (pod: Pod): boolean => isPodReady(pod) && !pod.metadata.deletionTimestamp;

/** A deletion asks no budget. The store remembers when a person's went past one, since nothing else would show it. */
export function noteOverriddenBudgets(object: KubeObject, { store, user, options }: Call): void {
  if (object.kind !== 'Pod' || options.dryRun || user.name.startsWith('system:') || !isHealthy(object as Pod)) return;
  const { namespace, labels } = object.metadata;
  for (const budget of store.list('poddisruptionbudgets.policy', namespace)) {
    const { selector } = budget.spec;
    if (!matchesSelector(selector, labels)) continue;
    const covered = store.list('pods', namespace).filter(({ metadata }) => matchesSelector(selector, metadata.labels));
    if (covered.filter(isHealthy).length <= budget.status.desiredHealthy) store.markOverridden(budget);
  }
}
