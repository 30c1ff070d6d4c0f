import { matchesSelector } from '../../../../base/labels.ts';
import { labelValueProblems } from '../../../../base/names.ts';
import type { Job, PodTemplateSpec } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateImmutable } from '../../validation/printed.ts';
import { validateLabelSelector } from '../../validation/selectors.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import { ownerWarnings, validateSameSelector, validateSelected } from '../workloads/template.ts';
import { validateJobSpec } from './job-spec.ts';

const UID_LABEL = 'batch.kubernetes.io/controller-uid';
const LARGEST_INT32 = 2 ** 31 - 1;

function identityLabels({ metadata: { name = '', uid } }: Job): Record<string, string> {
  return { 'controller-uid': uid, 'job-name': name, [UID_LABEL]: uid, 'batch.kubernetes.io/job-name': name };
}

function generateSelector(job: Job): void {
  const { metadata, spec } = job;
  const own = spec.template.metadata?.labels;
  const labels = { ...identityLabels(job), ...own };
  spec.template.metadata = { ...spec.template.metadata, labels };
  spec.selector = { ...spec.selector, matchLabels: { [UID_LABEL]: metadata.uid, ...spec.selector?.matchLabels } };
  // A Job without labels of its own shares those of its template, but is not blamed twice for a bad name.
  if ((!metadata.labels || metadata.labels === own) && labelValueProblems(metadata.name ?? '').length === 0)
    metadata.labels = labels;
}

/** What a Job that was exported and created again fails on. */
function validateGeneratedSelector(job: Job, at: FieldPath): void {
  const { selector, template } = job.spec;
  const labels = template.metadata?.labels;
  const expected = identityLabels(job);
  for (const [key, value] of Object.entries(expected)) {
    const place = at.child('template.metadata.labels').item(key);
    if (labels?.[key] === undefined) place.required(`must be '${value}'`);
    else if (labels[key] !== value) place.invalid(labels, `must be '${value}'`);
  }
  if (selector && !matchesSelector(selector, expected)) {
    at.child('selector').invalid(selector, '`selector` not auto-generated');
  }
}

/** Where its Pods go may be changed until a suspended Job first starts. */
function expectedTemplate(wanted: PodTemplateSpec, { spec, status }: Job): PodTemplateSpec {
  if (!spec.suspend || status.startTime) return spec.template;
  const { nodeSelector, tolerations, schedulingGates, affinity } = wanted.spec;
  return { ...wanted, spec: { ...spec.template.spec, nodeSelector, tolerations, schedulingGates, affinity } };
}

function validateCompletions({ spec }: Job, old: Job, at: FieldPath): void {
  if (spec.completionMode !== 'Indexed') validateImmutable(spec.completions, old.spec.completions, at);
  else if (spec.completions !== old.spec.completions && spec.completions !== spec.parallelism) {
    at.invalid(spec.completions, 'can only be modified in tandem with spec.parallelism');
  }
}

export const job: Kind<Job> = {
  resource: 'jobs.batch',
  generationOf: ({ spec }) => spec,
  defaults({ metadata, spec }): void {
    if (spec.parallelism === undefined) spec.completions ??= 1;
    spec.parallelism ??= 1;
    spec.backoffLimit ??= spec.backoffLimitPerIndex === undefined ? 6 : LARGEST_INT32;
    spec.completionMode ??= 'NonIndexed';
    spec.suspend ??= false;
    spec.manualSelector ??= false;
    spec.podReplacementPolicy ??= spec.podFailurePolicy ? 'Failed' : 'TerminatingOrFailed';
    for (const pattern of spec.podFailurePolicy?.rules?.flatMap((rule) => rule.onPodConditions ?? []) ?? []) {
      pattern.status ||= 'True';
    }
    if (spec.template.metadata?.labels) metadata.labels ??= spec.template.metadata.labels;
    defaultPodSpec(spec.template.spec);
  },
  prepare(object, old): void {
    if (!old && !object.spec.manualSelector) generateSelector(object);
  },
  validate(object, root): void {
    const { spec } = object;
    const at = root.child('spec');
    if (!spec.manualSelector) validateGeneratedSelector(object, at);
    validateJobSpec(spec, at);
    if (spec.selector) validateLabelSelector(spec.selector, at.child('selector'));
    else at.child('selector').required();
    validateSelected(spec, at);
  },
  validateUpdate(object, old, root): void {
    const { spec } = object;
    const at = root.child('spec');
    validateCompletions(object, old, at.child('completions'));
    validateSameSelector(object, old, root);
    validateImmutable(
      spec.template,
      expectedTemplate(spec.template, old),
      at.child('template'),
      'core/v1.PodTemplateSpec',
    );
    for (const field of [
      'completionMode',
      'podFailurePolicy',
      'backoffLimitPerIndex',
      'managedBy',
      'successPolicy',
    ] as const) {
      validateImmutable(spec[field], old.spec[field], at.child(field));
    }
  },
  warnings: ownerWarnings,
  fields: { 'status.successful': ({ status }) => status.succeeded ?? 0 },
};
