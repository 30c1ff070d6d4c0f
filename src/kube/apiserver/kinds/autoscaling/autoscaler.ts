import type { HorizontalPodAutoscaler, HPAScalingRules } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';
import { validateMetric } from './metrics.ts';
import { cpuTarget, versionOne } from './version-one.ts';

const BY_PODS = { type: 'Pods', value: 4, periodSeconds: 15 };
const BY_PERCENT = { type: 'Percent', value: 100, periodSeconds: 15 };

function rulesWith(defaults: HPAScalingRules, given: HPAScalingRules = {}): HPAScalingRules {
  return { selectPolicy: 'Max', ...defaults, ...given };
}

function validateRules(
  { stabilizationWindowSeconds: window = 0, selectPolicy, policies, tolerance }: HPAScalingRules,
  at: FieldPath,
): void {
  const windowPath = at.child('stabilizationWindowSeconds');
  if (window < 0) windowPath.invalid(window, 'must be greater than or equal to zero');
  if (window > 3600) windowPath.invalid(window, 'must be less than or equal to 3600');
  at.child('selectPolicy').oneOf(selectPolicy, ['Disabled', 'Max', 'Min']);
  at.child('policies').each(policies, ({ type, value, periodSeconds }, place) => {
    place.child('type').oneOf(type, ['Percent', 'Pods']);
    if (value <= 0) place.child('value').invalid(value, 'must be greater than zero');
    if (periodSeconds <= 0) place.child('periodSeconds').invalid(periodSeconds, 'must be greater than zero');
    if (periodSeconds > 1800) place.child('periodSeconds').invalid(periodSeconds, 'must be less than or equal to 1800');
  });
  if (tolerance?.startsWith('-')) at.child('tolerance').invalid(tolerance, 'must be greater than or equal to 0');
}

export const autoscaler: Kind<HorizontalPodAutoscaler> = {
  resource: 'horizontalpodautoscalers.autoscaling',
  conversions: { 'autoscaling/v1': versionOne },
  generationOf: ({ spec }) => spec,
  generationSince: 'autoscalerGeneration',
  defaults({ spec }, release): void {
    spec.minReplicas ??= 1;
    if (!spec.metrics?.length) spec.metrics = [cpuTarget(80)];
    if (!spec.behavior) return;
    spec.behavior = {
      scaleUp: rulesWith({ stabilizationWindowSeconds: 0, policies: [BY_PODS, BY_PERCENT] }, spec.behavior.scaleUp),
      scaleDown: rulesWith({ policies: [BY_PERCENT] }, spec.behavior.scaleDown),
    };
    if (!release.has('autoscalerTolerance')) for (const rules of Object.values(spec.behavior)) delete rules.tolerance;
  },
  validate({ spec: { minReplicas = 1, maxReplicas, scaleTargetRef, metrics, behavior } }, root, { release }): void {
    const at = root.child('spec');
    const least = release.has('autoscalerToZero') ? 0 : 1;
    if (minReplicas < least) at.child('minReplicas').invalid(minReplicas, `must be greater than or equal to ${least}`);
    if (maxReplicas < 1) at.child('maxReplicas').invalid(maxReplicas, 'must be greater than 0');
    if (maxReplicas < minReplicas)
      at.child('maxReplicas').invalid(maxReplicas, 'must be greater than or equal to `minReplicas`');
    for (const field of ['kind', 'name'] as const) {
      at.child(`scaleTargetRef.${field}`).requiredName(pathSegmentProblems, scaleTargetRef[field]);
    }
    const { apiVersion = '', kind } = scaleTargetRef;
    if (!apiVersion.includes('/') && kind !== 'ReplicationController') {
      at.child('scaleTargetRef.apiVersion').invalid(apiVersion, 'apiVersion must specify API group');
    }
    at.child('metrics').each(metrics, validateMetric);
    for (const [direction, rules] of Object.entries(behavior ?? {}))
      validateRules(rules, at.child(`behavior.${direction}`));
    if (minReplicas === 0 && !metrics?.some(({ object, external }) => object || external)) {
      at.child('metrics').forbidden(
        'must specify at least one Object or External metric to support scaling to zero replicas',
      );
    }
  },
};
