import { getKey } from '../../../../base/json.ts';
import type { Pod, PodAffinityTerm } from '../../../api/generated/types.ts';
import { podAffinityTermsOf } from '../../../api/pods.ts';

type Rule = Pick<PodAffinityTerm, 'labelSelector' | 'matchLabelKeys' | 'mismatchLabelKeys'>;

/** Turns `matchLabelKeys` and `mismatchLabelKeys` into requirements on the values that the new Pod has. */
export function resolveLabelKeys({ metadata: { labels }, spec }: Pod): void {
  const rules: Rule[] = [...podAffinityTermsOf(spec), ...(spec.topologySpreadConstraints ?? [])];
  for (const { labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] } of rules) {
    const added = [...matchLabelKeys, ...mismatchLabelKeys].flatMap((key) => {
      const value = getKey(labels, key);
      return value === undefined
        ? []
        : { key, operator: matchLabelKeys.includes(key) ? 'In' : 'NotIn', values: [value] };
    });
    if (labelSelector && added.length > 0)
      labelSelector.matchExpressions = [...(labelSelector.matchExpressions ?? []), ...added];
  }
}
