import { deepEqual } from '../../../../base/json.ts';
import type { CronJob, CronJobSpec } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { ownerNameWarnings, podSpecWarnings } from '../../validation/pod/warnings.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import { validateJobSpec } from './job-spec.ts';
import { scheduleProblem } from './schedule.ts';

/** The names of its Jobs are eleven characters longer, and must fit into a label. */
const MAX_NAME_LENGTH = 52;

function isKnownZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    // Unlike Intl, the zone database minds capitals and has no plain offsets.
    return /^[A-Z][^/]*(\/[A-Z][^/]*)*$/.test(timeZone);
  } catch {
    return false;
  }
}

function zoneProblems(timeZone: string): string[] {
  if (timeZone === '') return ['timeZone must be nil or non-empty string'];
  const explicit = 'timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones';
  return [
    ...(/^local$/i.test(timeZone) ? [explicit] : []),
    ...(isKnownZone(timeZone) ? [] : [`unknown time zone ${timeZone}`]),
  ];
}

function validateTiming({ schedule, timeZone, startingDeadlineSeconds }: CronJobSpec, at: FieldPath): void {
  const problem = scheduleProblem(schedule);
  if (!schedule) at.child('schedule').required();
  else if (problem) at.child('schedule').invalid(schedule, problem);
  if (schedule.includes('TZ')) {
    at.child('schedule').invalid(schedule, 'cannot use TZ or CRON_TZ in schedule, use timeZone field instead');
  }
  at.child('startingDeadlineSeconds').nonNegative(startingDeadlineSeconds);
  at.child('timeZone').follows(zoneProblems, timeZone);
}

export const cronJob: Kind<CronJob> = {
  resource: 'cronjobs.batch',
  generationOf: ({ spec }) => spec,
  defaults({ spec }): void {
    spec.concurrencyPolicy ??= 'Allow';
    spec.suspend ??= false;
    spec.successfulJobsHistoryLimit ??= 3;
    spec.failedJobsHistoryLimit ??= 1;
    defaultPodSpec(spec.jobTemplate.spec.template.spec);
  },
  validate({ metadata: { name = '' }, spec }, root): void {
    const at = root.child('spec');
    const jobPath = at.child('jobTemplate.spec');
    const { selector, manualSelector } = spec.jobTemplate.spec;
    validateTiming(spec, at);
    at.child('concurrencyPolicy').oneOf(spec.concurrencyPolicy, ['Allow', 'Forbid', 'Replace']);
    validateJobSpec(spec.jobTemplate.spec, jobPath);
    if (selector) jobPath.child('selector').invalid(selector, '`selector` will be auto-generated');
    if (manualSelector) jobPath.child('manualSelector').unsupported(manualSelector, ['nil', 'false']);
    at.child('successfulJobsHistoryLimit').nonNegative(spec.successfulJobsHistoryLimit);
    at.child('failedJobsHistoryLimit').nonNegative(spec.failedJobsHistoryLimit);
    if (name.length > MAX_NAME_LENGTH) {
      root.child('metadata.name').invalid(name, `must be no more than ${MAX_NAME_LENGTH} characters`);
    }
  },
  warnings({ metadata, spec }, old): string[] {
    if (deepEqual(spec, old?.spec)) return [];
    const ofPods = podSpecWarnings(spec.jobTemplate.spec.template, 'spec.jobTemplate.spec.template.');
    return [...ownerNameWarnings(metadata.name, !old), ...ofPods];
  },
};
