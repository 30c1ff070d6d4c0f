import { LIMITS } from '../../../base/limits.ts';
import type { ControllerContext } from '../../api/controller.ts';
import type { Job, Pod } from '../../api/generated/types.ts';
import { keyOf } from '../../api/objects.ts';
import { isPodActive, isPodFinished } from '../../api/pods.ts';
import { createPod, deletePod, type PodDraft, podFromTemplate } from '../common/pod-control.ts';
import { inDeletionOrder } from '../replica-set/deletion-order.ts';
import type { BackOffs } from './back-off.ts';
import { assignIndex, indexOf, isIndexed } from './indexes.ts';
import { stopTracking, type Tally, TRACKING_FINALIZER } from './tally.ts';

function wantedCount({ spec }: Job, { succeeded }: Tally, active: number): number {
  const { suspend, completions, parallelism = 1 } = spec;
  if (suspend) return 0;
  if (completions === undefined) return succeeded > 0 ? active : parallelism;
  return Math.max(Math.min(completions - succeeded, parallelism), 0);
}

function openIndexes(job: Job, tally: Tally, running: readonly Pod[], count: number): number[] {
  const taken = new Set([...tally.completedIndexes, ...tally.failedIndexes, ...running.map(indexOf)]);
  const open: number[] = [];
  for (let index = 0; index < (job.spec.completions ?? 0) && open.length < count; index++) {
    if (!taken.has(index)) open.push(index);
  }
  return open;
}

function jobPodFor(job: Job, index: number, failures: number): PodDraft {
  const draft = podFromTemplate(job, job.spec.template);
  const { metadata } = draft;
  metadata.finalizers = [...(metadata.finalizers ?? []), TRACKING_FINALIZER];
  if (isIndexed(job)) assignIndex(job, draft, index);
  if (job.spec.backoffLimitPerIndex !== undefined) {
    metadata.annotations = { ...metadata.annotations, 'batch.kubernetes.io/job-index-failure-count': String(failures) };
  }
  return draft;
}

/** Makes or deletes Pods until as many are at work as the Job wants now. */
export function staff(
  context: ControllerContext,
  job: Job,
  pods: readonly Pod[],
  tally: Tally,
  backOffs: BackOffs,
): void {
  const now = context.clock.now();
  const active = pods.filter(isPodActive);
  const wanted = wantedCount(job, tally, active.length);
  for (const pod of inDeletionOrder(active, [], now).slice(0, Math.max(active.length - wanted, 0))) {
    // A Pod that the Job sends away has not failed.
    stopTracking(context, pod);
    deletePod(context, job, pod);
  }
  const running = job.spec.podReplacementPolicy === 'Failed' ? pods.filter((pod) => !isPodFinished(pod)) : active;
  // One more than the cluster can hold is enough to meet its refusal.
  const missing = Math.min(wanted - running.length, LIMITS.pods + 1);
  const open = isIndexed(job) ? openIndexes(job, tally, running, missing) : undefined;
  for (let made = 0; made < (open?.length ?? missing); made++) {
    const index = open?.[made] ?? 0;
    const { retryAt, failures } = backOffs(index);
    if (retryAt > now) context.enqueueAt(keyOf(job.metadata), retryAt);
    else createPod(context, job, jobPodFor(job, index, failures));
  }
}
