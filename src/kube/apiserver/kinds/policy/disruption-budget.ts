import type { PodDisruptionBudget } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';
import { internalValue } from '../../validation/printed.ts';
import { validateLabelSelector } from '../../validation/selectors.ts';
import { validateAtMostAll, validateCountOrPercent } from '../workloads/template.ts';

export const disruptionBudget: Kind<PodDisruptionBudget> = {
  resource: 'poddisruptionbudgets.policy',
  nameRule: pathSegmentProblems,
  generationOf: ({ spec }) => spec,
  validate({ spec }, root): void {
    const at = root.child('spec');
    if (spec.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
      at.invalid(
        internalValue(spec, 'policy/v1.PodDisruptionBudgetSpec'),
        'minAvailable and maxUnavailable cannot be both set',
      );
    }
    for (const field of ['minAvailable', 'maxUnavailable'] as const) {
      validateCountOrPercent(spec[field], at.child(field));
      validateAtMostAll(spec[field], at.child(field));
    }
    validateLabelSelector(spec.selector, at.child('selector'));
    at.child('unhealthyPodEvictionPolicy').oneOf(spec.unhealthyPodEvictionPolicy, ['AlwaysAllow', 'IfHealthyBudget']);
  },
};
