import { withCondition } from '../../api/conditions.ts';
import type { ControllerContext } from '../../api/controller.ts';
import type { Job, JobCondition, Pod } from '../../api/generated/types.ts';
import { hasCondition } from '../../api/objects.ts';
import { isPodActive, isPodReady, isPodTerminating } from '../../api/pods.ts';
import { unlessZero } from '../common/counts.ts';
import { formatIndexes } from './indexes.ts';
import type { Outcome } from './outcome.ts';
import type { Tally } from './tally.ts';

// Each function here edits a copy of the Job.

function setCondition({ clock }: ControllerContext, { status }: Job, condition: JobCondition): void {
  const now = clock.timestamp();
  status.conditions = withCondition(status.conditions, { ...condition, lastProbeTime: now }, now);
}

/** The time that counts towards `activeDeadlineSeconds` starts anew when a Job is resumed. */
export function noteStart({ clock }: ControllerContext, { spec, status }: Job): void {
  if (!spec.suspend && (!status.startTime || hasCondition(status, 'Suspended'))) status.startTime = clock.timestamp();
}

export function noteSuspension(context: ControllerContext, copy: Job): void {
  const { suspend = false } = copy.spec;
  if (suspend === hasCondition(copy.status, 'Suspended')) return;
  const [status, reason] = suspend ? ['True', 'Suspended'] : ['False', 'Resumed'];
  const message = `Job ${reason.toLowerCase()}`;
  setCondition(context, copy, { type: 'Suspended', status, reason: `Job${reason}`, message });
  context.report(copy, { type: 'Normal', reason, message });
}

export function noteCounts({ spec, status }: Job, tally: Tally, pods: readonly Pod[]): void {
  const active = pods.filter(isPodActive);
  status.active = unlessZero(active.length);
  status.ready = active.filter(isPodReady).length;
  status.terminating = pods.filter(isPodTerminating).length;
  status.succeeded = unlessZero(tally.succeeded);
  status.failed = unlessZero(tally.failed);
  status.completedIndexes = formatIndexes(tally.completedIndexes) || undefined;
  if (spec.backoffLimitPerIndex !== undefined) status.failedIndexes = formatIndexes(tally.failedIndexes);
  status.uncountedTerminatedPods = {};
}

export function noteOutcome(context: ControllerContext, copy: Job, outcome: Outcome, hasStopped: boolean): void {
  const { type, reason, message } = outcome;
  if (!hasCondition(copy.status, type)) setCondition(context, copy, { type, status: 'True', reason, message });
  if (!hasStopped) return;
  const hasFailed = type === 'FailureTarget';
  setCondition(context, copy, { type: hasFailed ? 'Failed' : 'Complete', status: 'True', reason, message });
  if (hasFailed) {
    context.report(copy, { type: 'Warning', reason, message });
  } else {
    copy.status.completionTime = context.clock.timestamp();
    context.report(copy, { type: 'Normal', reason: 'Completed', message: 'Job completed' });
  }
}
