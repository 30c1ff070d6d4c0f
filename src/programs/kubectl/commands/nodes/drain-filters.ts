// Which Pods a drain evicts. The first filter with a verdict decides.

import { SECOND } from '../../../../base/clock.ts';
import { groupedBy } from '../../../../base/groups.ts';
import type { Client } from '../../../../kube/api/client.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import type { Pod } from '../../../../kube/api/generated/types.ts';
import { controllerOf, keyOf } from '../../../../kube/api/objects.ts';
import { isMirrorPod, isPodFinished } from '../../../../kube/api/pods.ts';
import type { Release } from '../../../../releases/index.ts';
import { attempt } from '../../errors.ts';

export interface DrainRules {
  client: Client;
  release: Release;
  now: number;
  force: boolean;
  ignoreDaemonsets: boolean;
  deleteEmptydirData: boolean;
  skipWaitForDeleteTimeout: number;
}

/** A reason is a warning, unless the Pod blocks the drain. */
interface Verdict {
  action: 'evict' | 'leave' | 'block';
  reason?: string;
}

type Filter = (pod: Pod, rules: DrainRules) => Verdict | undefined;

const longTerminating: Filter = ({ metadata: { deletionTimestamp } }, { now, skipWaitForDeleteTimeout: seconds }) =>
  seconds > 0 && deletionTimestamp && now - Date.parse(deletionTimestamp) > seconds * SECOND
    ? { action: 'leave' }
    : undefined;

const daemonSet: Filter = (pod, { client, force, ignoreDaemonsets }) => {
  const owner = controllerOf(pod);
  if (owner?.kind !== 'DaemonSet' || isPodFinished(pod)) return undefined;
  const found = attempt(() => client.get('daemonsets.apps', { namespace: pod.metadata.namespace, name: owner.name }));
  if (force && isApiError(found, 'NotFound')) return undefined;
  if (found instanceof Error) return { action: 'block', reason: found.message };
  if (ignoreDaemonsets) return { action: 'leave', reason: 'ignoring DaemonSet-managed Pods' };
  return { action: 'block', reason: 'DaemonSet-managed Pods (use --ignore-daemonsets to ignore)' };
};

const mirror: Filter = (pod) => (isMirrorPod(pod) ? { action: 'leave' } : undefined);

const localStorage: Filter = (pod, { deleteEmptydirData }) => {
  if (deleteEmptydirData || isPodFinished(pod) || !pod.spec.volumes?.some(({ emptyDir }) => emptyDir)) return undefined;
  return { action: 'block', reason: 'Pods with local storage (use --delete-emptydir-data to override)' };
};

const unmanaged: Filter = (pod, { force, release }) => {
  if (isPodFinished(pod) || controllerOf(pod)) return undefined;
  if (force) return { action: 'evict', reason: 'deleting Pods that declare no controller' };
  const repeat = release.has('drainSaysCannotDeleteOnce') ? '' : 'cannot delete ';
  return { action: 'block', reason: `${repeat}Pods that declare no controller (use --force to override)` };
};

const FILTERS = [longTerminating, daemonSet, mirror, localStorage, unmanaged];

function verdictOn(pod: Pod, rules: DrainRules): Verdict {
  for (const filter of FILTERS) {
    const verdict = filter(pod, rules);
    if (verdict) return verdict;
  }
  return { action: 'evict' };
}

function byReason(judged: readonly (Verdict & { pod: Pod })[]): string[] {
  const explained = judged.filter(({ reason }) => reason !== undefined);
  return [...groupedBy(explained, ({ reason }) => reason)].map(
    ([reason, group]) => `${reason}: ${group.map(({ pod }) => keyOf(pod.metadata)).join(', ')}`,
  );
}

export function planDrain(
  pods: readonly Pod[],
  rules: DrainRules,
): { evict: Pod[]; warnings: string[]; blockers: string[] } {
  const judged = pods.map((pod) => ({ pod, ...verdictOn(pod, rules) }));
  return {
    evict: judged.filter(({ action }) => action === 'evict').map(({ pod }) => pod),
    warnings: byReason(judged.filter(({ action }) => action !== 'block')),
    blockers: byReason(judged.filter(({ action }) => action === 'block')).map((blocker) => `cannot delete ${blocker}`),
  };
}
