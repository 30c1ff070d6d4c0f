import { MINUTE, SECOND, timestampOf } from '../../../base/clock.ts';
import { clone } from '../../../base/json.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { CronJob, Job } from '../../api/generated/types.ts';
import { controlledBy, controllerOf, isBeingDeleted, keyOf } from '../../api/objects.ts';
import { createdAt, oldestFirst } from '../common/age.ts';
import { refusalOf } from '../common/pod-control.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { finalConditionOf } from '../job/outcome.ts';
import { runsOf } from './schedule.ts';

const CRON_JOBS = 'cronjobs.batch';
const JOBS = 'jobs.batch';
const MOST_MISSED = 100;

// Below, `cronJob` is a copy, whose status is written back at the end.

function deleteJob({ client, report }: ControllerContext, cronJob: CronJob, { metadata }: Job): void {
  client.delete(JOBS, metadata, { propagationPolicy: 'Background' });
  cronJob.status.active = cronJob.status.active?.filter(({ uid }) => uid !== metadata.uid);
  report(cronJob, { type: 'Normal', reason: 'SuccessfulDelete', message: `Deleted job ${metadata.name}` });
}

function reviewJobs({ report }: ControllerContext, cronJob: CronJob, jobs: readonly Job[]): void {
  const { status } = cronJob;
  for (const job of jobs) {
    const { completionTime } = job.status;
    if (completionTime && completionTime > (status.lastSuccessfulTime ?? ''))
      status.lastSuccessfulTime = completionTime;
    if (finalConditionOf(job) || status.active?.some(({ uid }) => uid === job.metadata.uid)) continue;
    const message = `Saw a job that the controller did not create or forgot: ${job.metadata.name}`;
    report(cronJob, { type: 'Warning', reason: 'UnexpectedJob', message });
  }
  status.active = status.active?.filter(({ uid, name }) => {
    const job = jobs.find(({ metadata }) => metadata.uid === uid);
    const end = job && finalConditionOf(job)?.type;
    if (!job) report(cronJob, { type: 'Normal', reason: 'MissingJob', message: `Active job went missing: ${name}` });
    const message = `Saw completed job: ${name}, condition: ${end}`;
    if (end) report(cronJob, { type: 'Normal', reason: 'SawCompletedJob', message });
    return job && !end;
  });
}

function trimHistory(context: ControllerContext, cronJob: CronJob, jobs: readonly Job[]): void {
  const limits = { Complete: cronJob.spec.successfulJobsHistoryLimit, Failed: cronJob.spec.failedJobsHistoryLimit };
  for (const [end, limit] of Object.entries(limits)) {
    const ended = oldestFirst(jobs.filter((job) => finalConditionOf(job)?.type === end && !isBeingDeleted(job)));
    const excess = Math.max(ended.length - (limit ?? ended.length), 0);
    for (const job of ended.slice(0, excess)) deleteJob(context, cronJob, job);
  }
}

function startJob({ client, view, report }: ControllerContext, cronJob: CronJob, time: number): void {
  const { namespace } = cronJob.metadata;
  const { metadata: { labels, annotations } = {}, spec } = cronJob.spec.jobTemplate;
  const name = `${cronJob.metadata.name}-${Math.floor(time / MINUTE)}`;
  if (view.get(JOBS, { namespace, name })) return;
  const { apiVersion, kind, metadata } = client.create(JOBS, {
    metadata: {
      namespace,
      name,
      labels,
      annotations: { ...annotations, 'batch.kubernetes.io/cronjob-scheduled-timestamp': timestampOf(time) },
      ownerReferences: [controlledBy(cronJob)],
    },
    spec,
  });
  const { uid, resourceVersion } = metadata;
  cronJob.status.active = [
    ...(cronJob.status.active ?? []),
    { apiVersion, kind, namespace, name, uid, resourceVersion },
  ];
  cronJob.status.lastScheduleTime = timestampOf(time);
  report(cronJob, { type: 'Normal', reason: 'SuccessfulCreate', message: `Created job ${name}` });
}

function runIfDue(context: ControllerContext, cronJob: CronJob, jobs: readonly Job[]): void {
  const { clock, enqueueAt, report } = context;
  const { spec, status } = cronJob;
  const since = status.lastScheduleTime ? Date.parse(status.lastScheduleTime) : createdAt(cronJob);
  const runs = runsOf(spec, since, clock.now());
  if (!runs) {
    const message = `invalid schedule: ${spec.schedule} : time difference between two schedules is less than 1 second`;
    report(cronJob, { type: 'Warning', reason: 'InvalidSchedule', message });
    return;
  }
  enqueueAt(keyOf(cronJob.metadata), runs.next);
  const patience = (spec.startingDeadlineSeconds ?? Number.POSITIVE_INFINITY) * SECOND;
  if (runs.due === undefined || runs.due + patience < clock.now()) return;
  if (spec.startingDeadlineSeconds === undefined && runs.missed > MOST_MISSED) {
    const message = 'too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew';
    report(cronJob, { type: 'Warning', reason: 'TooManyMissedTimes', message });
  }
  const active = jobs.filter(({ metadata }) => status.active?.some(({ uid }) => uid === metadata.uid));
  if (spec.concurrencyPolicy === 'Forbid' && active.length > 0) {
    const message = 'Not starting job because prior execution is running and concurrency policy is Forbid';
    report(cronJob, { type: 'Normal', reason: 'JobAlreadyActive', message });
    return;
  }
  if (spec.concurrencyPolicy === 'Replace') for (const job of active) deleteJob(context, cronJob, job);
  startJob(context, cronJob, runs.due);
}

export const cronJobController: Controller = {
  name: 'cronjob-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, watch, enqueue, report } = context;
    watch(JOBS, ({ object }) => {
      const owner = controllerOf(object);
      if (owner?.kind === 'CronJob') enqueue(keyOf({ namespace: object.metadata.namespace, name: owner.name }));
    });
    return reconcileEach(context, CRON_JOBS, (stored) => {
      if (isBeingDeleted(stored)) return;
      const cronJob = clone(stored);
      const jobs = view.ownedBy(JOBS, cronJob.metadata.uid);
      trimHistory(context, cronJob, jobs);
      reviewJobs(context, cronJob, jobs);
      const refusal = cronJob.spec.suspend ? undefined : refusalOf(() => runIfDue(context, cronJob, jobs));
      client.modifyStatus(CRON_JOBS, stored, (copy) => {
        copy.status = cronJob.status;
      });
      if (!refusal) return;
      report(cronJob, { type: 'Warning', reason: 'FailedCreate', message: `Error creating job: ${refusal.message}` });
      throw refusal;
    });
  },
};
