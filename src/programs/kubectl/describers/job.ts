import { formatSelector } from '../../../base/labels.ts';
import type { CronJob, Job } from '../../../kube/api/generated/types.ts';
import { ageOf } from '../printers/columns/column.ts';
import { optionalBoolean } from '../printers/columns/workloads.ts';
import { eventsSection } from './events.ts';
import {
  controlledByField,
  type DescribeContext,
  fields,
  heading,
  identity,
  type Lines,
  labelsAndAnnotations,
  longTime,
  NONE,
  UNSET,
} from './layout.ts';
import { podTemplateSection } from './pod-template.ts';

function secondsText(seconds: number | undefined): string | undefined {
  return seconds === undefined ? undefined : `${seconds}s`;
}

export function describeJob(job: Job, context: DescribeContext): Lines {
  const { metadata, spec, status } = job;
  const { startTime, completionTime, active = 0, ready, succeeded = 0, failed = 0 } = status;
  const readiness = ready === undefined ? '' : ` (${ready} Ready)`;
  return [
    ...identity(metadata),
    ...fields({ Selector: formatSelector(spec.selector) }),
    ...labelsAndAnnotations(metadata),
    ...controlledByField(job),
    ...fields({
      Parallelism: spec.parallelism,
      Completions: spec.completions ?? UNSET,
      'Completion Mode': spec.completionMode,
      Suspend: spec.suspend,
      'Backoff Limit': spec.backoffLimit,
      'TTL Seconds After Finished': spec.ttlSecondsAfterFinished,
      'Start Time': startTime && longTime(startTime),
      'Completed At': completionTime && longTime(completionTime),
      Duration: completionTime && ageOf(startTime, Date.parse(completionTime)),
      'Active Deadline Seconds': secondsText(spec.activeDeadlineSeconds),
      'Pods Statuses': `${active} Active${readiness} / ${succeeded} Succeeded / ${failed} Failed`,
      'Completed Indexes': spec.completionMode === 'Indexed' ? status.completedIndexes || NONE : undefined,
    }),
    ...podTemplateSection(context.release, spec.template),
    ...eventsSection(job, context),
  ];
}

export function describeCronJob(cronJob: CronJob, context: DescribeContext): Lines {
  const { metadata, spec, status } = cronJob;
  const job = spec.jobTemplate.spec;
  return [
    ...heading(metadata),
    ...fields({
      Schedule: spec.schedule,
      'Concurrency Policy': spec.concurrencyPolicy,
      Suspend: optionalBoolean(spec.suspend),
      'Time Zone': context.release.has('describeTimeZone') ? (spec.timeZone ?? UNSET) : undefined,
      'Successful Job History Limit': spec.successfulJobsHistoryLimit ?? UNSET,
      'Failed Job History Limit': spec.failedJobsHistoryLimit ?? UNSET,
      'Starting Deadline Seconds': secondsText(spec.startingDeadlineSeconds) ?? UNSET,
      Selector: job?.selector ? formatSelector(job.selector) : UNSET,
      Parallelism: job?.parallelism ?? UNSET,
      Completions: job?.completions ?? UNSET,
      'Active Deadline Seconds': secondsText(job?.activeDeadlineSeconds),
    }),
    ...podTemplateSection(context.release, job?.template),
    ...fields({
      'Last Schedule Time': status.lastScheduleTime ? longTime(status.lastScheduleTime) : UNSET,
      'Active Jobs': status.active?.map(({ name }) => name).join(', ') || NONE,
    }),
    ...eventsSection(cronJob, context),
  ];
}
