// The rules that a Job and the template of a CronJob share.

import type { JobSpec, PodFailurePolicyRule } from '../../../api/generated/types.ts';
import { allContainers } from '../../../api/pods.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { internalValue } from '../../validation/printed.ts';
import { validateTemplate } from '../workloads/template.ts';
import { validateSuccessPolicy } from './success-policy.ts';

const COUNTS = [
  'parallelism',
  'completions',
  'activeDeadlineSeconds',
  'backoffLimit',
  'ttlSecondsAfterFinished',
  'backoffLimitPerIndex',
  'maxFailedIndexes',
] as const;

function validateFailureRule(rule: PodFailurePolicyRule, spec: JobSpec, at: FieldPath): void {
  const { action, onExitCodes, onPodConditions } = rule;
  const actions = ['Count', 'FailIndex', 'FailJob', 'Ignore'];
  if (!action) at.child('action').required(`valid values: ["${actions.join('" "')}"]`);
  else if (action === 'FailIndex' && spec.backoffLimitPerIndex === undefined) {
    at.child('action').invalid(action, 'requires the backoffLimitPerIndex to be set');
  } else at.child('action').oneOf(action, actions);
  if (onExitCodes) {
    const { operator, containerName, values } = onExitCodes;
    const place = at.child('onExitCodes');
    if (operator) place.child('operator').oneOf(operator, ['In', 'NotIn']);
    else place.child('operator').required('valid values: ["In" "NotIn"]');
    if (containerName !== undefined && !allContainers(spec.template.spec).some(({ name }) => name === containerName)) {
      const detail = 'must be one of the container or initContainer names in the pod template';
      place.child('containerName').invalid(containerName, detail);
    }
    if (!values?.length) place.child('values').invalid(values, 'at least one value is required');
    place.child('values').each(values, (code, item) => {
      if (operator === 'In' && code === 0) item.invalid(code, 'must not be 0 for the In operator');
    });
    if (values?.some((code, index) => code < (values[index - 1] ?? code))) {
      place.child('values').invalid(values, 'must be ordered');
    }
  }
  if (onExitCodes && onPodConditions) at.malformed('specifying both OnExitCodes and OnPodConditions is not supported');
  if (!onExitCodes && !onPodConditions) at.malformed('specifying one of OnExitCodes and OnPodConditions is required');
}

function validateIndexing(spec: JobSpec, at: FieldPath): void {
  if (spec.maxFailedIndexes !== undefined && spec.backoffLimitPerIndex === undefined) {
    at.child('backoffLimitPerIndex').required('when maxFailedIndexes is specified');
  }
  at.child('completionMode').oneOf(spec.completionMode, ['NonIndexed', 'Indexed']);
  if (spec.completionMode === 'Indexed') {
    if (spec.completions === undefined) at.child('completions').required('when completion mode is Indexed');
    else if ((spec.maxFailedIndexes ?? 0) > spec.completions) {
      at.child('maxFailedIndexes').invalid(spec.maxFailedIndexes, 'must be less than or equal to completions');
    }
    if (spec.successPolicy) validateSuccessPolicy(spec.successPolicy, spec.completions ?? 0, at.child('successPolicy'));
    return;
  }
  if (spec.completionMode && spec.completionMode !== 'NonIndexed') return;
  const { backoffLimitPerIndex, maxFailedIndexes, successPolicy } = spec;
  const given = {
    backoffLimitPerIndex,
    maxFailedIndexes,
    successPolicy: successPolicy && internalValue(successPolicy, 'batch/v1.SuccessPolicy'),
  };
  for (const [field, value] of Object.entries(given)) {
    if (value !== undefined) at.child(field).invalid(value, 'requires indexed completion mode');
  }
}

export function validateJobSpec(spec: JobSpec, at: FieldPath): void {
  const { podFailurePolicy, template } = spec;
  for (const field of COUNTS) at.child(field).nonNegative(spec[field]);
  validateIndexing(spec, at);
  at.child('podFailurePolicy.rules').each(podFailurePolicy?.rules, (rule, place) =>
    validateFailureRule(rule, spec, place),
  );
  const replacements = podFailurePolicy ? ['Failed'] : ['Failed', 'TerminatingOrFailed'];
  at.child('podReplacementPolicy').oneOf(spec.podReplacementPolicy, replacements);
  validateTemplate(template, at.child('template'));
  const { restartPolicy } = template.spec;
  const policyPath = at.child('template.spec.restartPolicy');
  if (restartPolicy === 'Always') policyPath.required('valid values: "OnFailure", "Never"');
  else if (restartPolicy === 'OnFailure' && podFailurePolicy) {
    policyPath.invalid(restartPolicy, 'only "Never" is supported when podFailurePolicy is specified');
  } else policyPath.oneOf(restartPolicy, ['OnFailure', 'Never']);
}
