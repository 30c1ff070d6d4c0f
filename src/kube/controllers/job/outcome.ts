import { SECOND } from '../../../base/clock.ts';
import { sumOf } from '../../../base/sums.ts';
import type { Job, JobCondition, Pod, SuccessPolicyRule } from '../../api/generated/types.ts';
import { allContainerStatuses } from '../../api/pods.ts';
import { parseIndexes } from './indexes.ts';
import type { Tally } from './tally.ts';

/** The condition that says how a Job will end, once its last Pod has stopped. */
export interface Outcome {
  type: 'SuccessCriteriaMet' | 'FailureTarget';
  reason: string;
  message: string;
}

const failure = (reason: string, message: string): Outcome => ({ type: 'FailureTarget', reason, message });
const success = (reason: string, message: string): Outcome => ({ type: 'SuccessCriteriaMet', reason, message });

/** `Complete` or `Failed`. */
export function finalConditionOf({ status }: Job): JobCondition | undefined {
  return status.conditions?.find(({ type, status }) => (type === 'Complete' || type === 'Failed') && status === 'True');
}

export function deadlineOf({ spec, status }: Job): number | undefined {
  if (spec.activeDeadlineSeconds === undefined || spec.suspend || !status.startTime) return undefined;
  return Date.parse(status.startTime) + spec.activeDeadlineSeconds * SECOND;
}

/** With `OnFailure` the Pod stays, and it is the restarts of its containers that count. */
function isPastBackoffLimit({ spec }: Job, { failed }: Tally, active: readonly Pod[]): boolean {
  const { backoffLimit = 0, template } = spec;
  const containers = active.flatMap(({ status }) => allContainerStatuses(status));
  const restarts = template.spec.restartPolicy === 'OnFailure' ? sumOf(containers, (each) => each.restartCount) : 0;
  return failed > backoffLimit || restarts >= Math.max(backoffLimit, 1);
}

function failureOf(job: Job, tally: Tally, active: readonly Pod[], now: number): Outcome | undefined {
  const { maxFailedIndexes = Number.POSITIVE_INFINITY, completions = 0 } = job.spec;
  const lost = tally.failedIndexes.size;
  if (tally.fatalFailure) return failure('PodFailurePolicy', tally.fatalFailure);
  if (isPastBackoffLimit(job, tally, active)) {
    return failure('BackoffLimitExceeded', 'Job has reached the specified backoff limit');
  }
  if (now >= (deadlineOf(job) ?? Number.POSITIVE_INFINITY)) {
    return failure('DeadlineExceeded', 'Job was active longer than specified deadline');
  }
  if (lost > maxFailedIndexes) {
    return failure('MaxFailedIndexesExceeded', 'Job has exceeded the specified maximal number of failed indexes');
  }
  if (lost > 0 && lost + tally.succeeded >= completions) return failure('FailedIndexes', 'Job has failed indexes');
  return undefined;
}

function meets({ succeededIndexes, succeededCount }: SuccessPolicyRule, { completedIndexes }: Tally): boolean {
  const wanted = succeededIndexes ? [...parseIndexes(succeededIndexes)] : [...completedIndexes];
  const done = wanted.filter((index) => completedIndexes.has(index)).length;
  return done > 0 && done >= (succeededCount ?? wanted.length);
}

function successOf({ spec }: Job, tally: Tally, active: readonly Pod[]): Outcome | undefined {
  const rule = spec.successPolicy?.rules.findIndex((each) => meets(each, tally)) ?? -1;
  if (rule >= 0) return success('SuccessPolicy', `Matched rules at index ${rule}`);
  // Without `completions` the Pods share a queue of work, and one success means that it is empty.
  const isDone = tally.succeeded >= (spec.completions ?? 1) && active.length === 0;
  return isDone ? success('CompletionsReached', 'Reached expected number of succeeded pods') : undefined;
}

/** Nothing while the Job goes on. An outcome, once reached, stands. */
export function outcomeOf(job: Job, tally: Tally, active: readonly Pod[], now: number): Outcome | undefined {
  for (const { type, reason = '', message = '' } of job.status.conditions ?? []) {
    if (type === 'FailureTarget' || type === 'SuccessCriteriaMet') return { type, reason, message };
  }
  return failureOf(job, tally, active, now) ?? successOf(job, tally, active);
}
