import { deepEqual } from '../../../../base/json.ts';
import type { DaemonSet, DaemonSetUpdateStrategy } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { internalValue } from '../../validation/printed.ts';
import { validateLabelSelector } from '../../validation/selectors.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import {
  amountOf,
  templateWarnings,
  validateAtMostAll,
  validateCountOrPercent,
  validateRunsForever,
  validateSameSelector,
  validateSelected,
  validateTemplate,
} from './template.ts';

const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';

function validateStrategy(strategy: DaemonSetUpdateStrategy, at: FieldPath): void {
  if (strategy.type === 'OnDelete') return;
  if (strategy.type !== 'RollingUpdate') {
    at.unsupported(internalValue(strategy, 'apps/v1.DaemonSetUpdateStrategy'), ['RollingUpdate', 'OnDelete']);
    return;
  }
  const { maxUnavailable, maxSurge } = strategy.rollingUpdate ?? {};
  const unavailablePath = at.child('rollingUpdate.maxUnavailable');
  const surgePath = at.child('rollingUpdate.maxSurge');
  validateCountOrPercent(maxUnavailable, unavailablePath);
  validateCountOrPercent(maxSurge, surgePath);
  validateAtMostAll(maxUnavailable, unavailablePath);
  validateAtMostAll(maxSurge, surgePath);
  if (amountOf(maxUnavailable) !== 0 && amountOf(maxSurge) !== 0) {
    surgePath.invalid(maxSurge, 'may not be set when maxUnavailable is non-zero');
  } else if (amountOf(maxUnavailable) === 0 && amountOf(maxSurge) === 0) {
    unavailablePath.required('cannot be 0 when maxSurge is 0');
  }
}

export const daemonSet: Kind<DaemonSet> = {
  resource: 'daemonsets.apps',
  generationOf: ({ spec }) => spec,
  defaults({ spec }): void {
    spec.revisionHistoryLimit ??= 10;
    spec.updateStrategy = { type: 'RollingUpdate', ...spec.updateStrategy };
    if (spec.updateStrategy.type === 'RollingUpdate') {
      spec.updateStrategy.rollingUpdate = { maxUnavailable: 1, maxSurge: 0, ...spec.updateStrategy.rollingUpdate };
    }
    defaultPodSpec(spec.template.spec);
  },
  prepare({ metadata, spec }, old): void {
    const before = Number(old?.metadata.annotations?.[TEMPLATE_GENERATION] ?? 0);
    const generation = deepEqual(spec.template, old?.spec.template) ? before : before + 1;
    metadata.annotations = { ...metadata.annotations, [TEMPLATE_GENERATION]: String(generation) };
  },
  validate({ spec }, root): void {
    const at = root.child('spec');
    validateLabelSelector(spec.selector, at.child('selector'));
    validateSelected(spec, at);
    if (deepEqual(spec.selector, {})) at.child('selector').invalid({}, 'empty selector is invalid for daemonset');
    validateTemplate(spec.template, at.child('template'));
    validateRunsForever(spec.template, 'DaemonSet', at.child('template'));
    at.child('minReadySeconds').nonNegative(spec.minReadySeconds);
    validateStrategy(spec.updateStrategy ?? {}, at.child('updateStrategy'));
    at.child('revisionHistoryLimit').nonNegative(spec.revisionHistoryLimit);
  },
  validateUpdate: validateSameSelector,
  warnings: templateWarnings,
};
