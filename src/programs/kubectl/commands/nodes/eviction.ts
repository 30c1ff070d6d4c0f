import { partition } from 'es-toolkit';
import { SECOND } from '../../../../base/clock.ts';
import { formatDuration } from '../../../../base/duration.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import type { Pod } from '../../../../kube/api/generated/types.ts';
import { keyOf } from '../../../../kube/api/objects.ts';
import { attempt, KubectlError, throwAll } from '../../errors.ts';
import type { DryRun } from '../../flags.ts';
import { DRY_RUN_SUFFIX } from '../../output.ts';
import { Patience } from '../../patience.ts';
import type { Session } from '../../session.ts';
import { isGone } from '../delete/deletion.ts';

export interface EvictionOptions {
  dryRun: DryRun;
  gracePeriod: number;
  disableEviction: boolean;
  timeout: number;
}

const RETRY_DELAY = 5 * SECOND;

function subjectOf({ metadata }: Pod): string {
  return `pods/"${metadata.name}" -n "${metadata.namespace}"`;
}

function announcement({ metadata }: Pod, { dryRun }: EvictionOptions): string {
  return `evicting pod ${keyOf(metadata)}${DRY_RUN_SUFFIX[dryRun]}\n`;
}

function requestRemoval({ client, io }: Session, pod: Pod, options: EvictionOptions): void {
  const { metadata } = pod;
  const { namespace, name } = metadata;
  const gracePeriodSeconds = options.gracePeriod < 0 ? undefined : options.gracePeriod;
  const dryRun = options.dryRun === 'server';
  if (options.disableEviction) {
    client.delete('pods', metadata, { gracePeriodSeconds, dryRun });
    return;
  }
  io.out(announcement(pod, options));
  if (options.dryRun === 'client') return;
  const deleteOptions = { gracePeriodSeconds, dryRun: dryRun ? ['All'] : undefined };
  const body = { apiVersion: 'policy/v1', kind: 'Eviction', metadata: { namespace, name }, deleteOptions };
  client.send({ verb: 'create', resource: 'pods', namespace, name, subresource: 'eviction', body });
}

/** Moves Pods off their node, asking again for each that a disruption budget protects. */
export async function evictPods(session: Session, pods: readonly Pod[], options: EvictionOptions): Promise<void> {
  const { io, context } = session;
  const errors: Error[] = [];
  const refused: Pod[] = [];
  let leaving: Pod[] = [];

  const ask = (pod: Pod): void => {
    const refusal = attempt(() => requestRemoval(session, pod, options));
    if (isApiError(refusal, 'TooManyRequests')) {
      io.err(`error when evicting ${subjectOf(pod)} (will retry after 5s): ${refusal.message}\n`);
      refused.push(pod);
    } else if (refusal instanceof Error && !isApiError(refusal, 'NotFound')) {
      errors.push(new KubectlError(`error when evicting ${subjectOf(pod)}: ${refusal.message}`));
    } else if (options.dryRun === 'none') leaving.push(pod);
  };
  /** Gives the number of those that are still on their way out. */
  const reportDeparted = (): number => {
    const [gone, staying] = partition(leaving, ({ metadata }) => isGone(session, metadata.uid));
    const verb = options.disableEviction ? 'deleted' : 'evicted';
    for (const { metadata } of gone) io.out(`pod/${metadata.name} ${verb}\n`);
    leaving = staying;
    return leaving.length;
  };

  const patience = new Patience(io, options.timeout || undefined, context.view);
  const start = io.now();
  for (const pod of pods) ask(pod);
  await io.settle();
  while (reportDeparted() + refused.length > 0) {
    if (!(await patience.pause(refused.length > 0 ? RETRY_DELAY : SECOND))) break;
    if (options.timeout > 0 && io.now() - start >= options.timeout) continue;
    for (const pod of refused.splice(0)) ask(pod);
    await io.settle();
  }

  // kubectl announces each next try before it looks at the time.
  for (const pod of refused) io.out(announcement(pod, options));
  const reached = `global timeout reached: ${formatDuration(options.timeout)}`;
  throwAll([
    ...errors,
    ...refused.map((pod) => new KubectlError(`error when evicting ${subjectOf(pod)}: ${reached}`)),
    ...leaving.map(
      ({ metadata }) =>
        new KubectlError(
          `error when waiting for pod "${metadata.name}" in namespace "${metadata.namespace}" to terminate: context deadline exceeded`,
        ),
    ),
  ]);
}
