// What the kinds that hold a Pod template have in common.

import { deepEqual } from '../../../../base/json.ts';
import { matchesSelector } from '../../../../base/labels.ts';
import type { LabelSelector, PodTemplate, PodTemplateSpec } from '../../../api/generated/types.ts';
import type { KubeObject } from '../../../api/objects.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateAnnotations, validateLabels } from '../../validation/metadata.ts';
import { validatePodSpec } from '../../validation/pod/spec.ts';
import { ownerNameWarnings, podSpecWarnings } from '../../validation/pod/warnings.ts';
import { internalValue, validateImmutable } from '../../validation/printed.ts';
import { validateLabelSelector } from '../../validation/selectors.ts';
import { defaultPodSpec } from '../pods/defaults.ts';

interface Workload {
  spec: { selector?: LabelSelector; template: PodTemplateSpec };
}

const SELECTOR = 'meta/v1.LabelSelector';

export function validateTemplate({ metadata, spec }: PodTemplateSpec, at: FieldPath): void {
  validateLabels(metadata?.labels, at.child('labels'));
  validateAnnotations(metadata?.annotations, at.child('annotations'));
  validatePodSpec(spec, at.child('spec'));
  if (spec.ephemeralContainers) {
    at.child('spec.ephemeralContainers').forbidden('ephemeral containers not allowed in pod template');
  }
}

/** Returns whether the selector can be used. */
export function validateSelector(selector: LabelSelector | undefined, noun: string, at: FieldPath): boolean {
  const known = at.errors.length;
  validateLabelSelector(selector, at);
  const isUsable = at.errors.length === known;
  if (!selector) at.required();
  else if (!selector.matchLabels && !selector.matchExpressions)
    at.invalid(selector, `empty selector is invalid for ${noun}`);
  return isUsable;
}

export function validateSelected({ selector, template }: Workload['spec'], at: FieldPath): void {
  const labels = template.metadata?.labels;
  if (matchesSelector(selector ?? undefined, labels)) return;
  at.child('template.metadata.labels').invalid(labels, '`selector` does not match template `labels`');
}

export function validateRunsForever({ spec }: PodTemplateSpec, kind: string, at: FieldPath): void {
  at.child('spec.restartPolicy').oneOf(spec.restartPolicy, ['Always']);
  if (spec.activeDeadlineSeconds !== undefined) {
    at.child('spec.activeDeadlineSeconds').forbidden(`activeDeadlineSeconds in ${kind} is not Supported`);
  }
}

/** The selector and the template of a ReplicaSet or a Deployment. */
export function validateReplicas(spec: Workload['spec'], at: FieldPath): void {
  if (!validateSelector(spec.selector, 'deployment', at.child('selector'))) {
    at.child('selector').invalid(internalValue(spec.selector, SELECTOR), 'invalid label selector');
    return;
  }
  validateSelected(spec, at);
  validateTemplate(spec.template, at.child('template'));
  validateRunsForever(spec.template, 'ReplicaSet', at.child('template'));
}

export function validateSameSelector({ spec }: Workload, old: Workload, at: FieldPath): void {
  validateImmutable(spec.selector, old.spec.selector, at.child('spec.selector'), SELECTOR);
}

export function templateWarnings({ spec }: Workload, old: Workload | undefined): string[] {
  return deepEqual(spec, old?.spec) ? [] : podSpecWarnings(spec.template, 'spec.template.');
}

/** For a workload whose Pods are named after it. */
export function ownerWarnings(object: Workload & KubeObject, old: Workload | undefined): string[] {
  return [...ownerNameWarnings(object.metadata.name, !old), ...templateWarnings(object, old)];
}

/** A count, or a share such as `25%`. */
export function validateCountOrPercent(value: number | string | undefined, at: FieldPath): void {
  if (typeof value !== 'string') at.nonNegative(value);
  else if (!/^\d+%$/.test(value)) {
    const rule = "a valid percent string must be a numeric string followed by an ending '%'";
    at.invalid(value, `${rule} (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')`);
  }
}

export function validateAtMostAll(value: number | string | undefined, at: FieldPath): void {
  if (typeof value === 'string' && /^\d+%$/.test(value) && amountOf(value) > 100) {
    at.invalid(value, 'must not be greater than 100%');
  }
}

/** The number in a count or a share. */
export function amountOf(value: number | string | undefined): number {
  return typeof value === 'string' ? Number(/^(\d+)%$/.exec(value)?.[1] ?? 0) : (value ?? 0);
}

/** Decoding always fills in the template, although OpenAPI calls it optional. */
export const podTemplate: Kind<Required<PodTemplate>> = {
  resource: 'podtemplates',
  generationOf: ({ template }) => template,
  defaults: ({ template }) => defaultPodSpec(template.spec),
  validate: ({ template }, at) => validateTemplate(template, at.child('template')),
};
