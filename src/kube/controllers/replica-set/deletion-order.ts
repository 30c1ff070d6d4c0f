import { groupedBy } from '../../../base/groups.ts';
import { compareRanks } from '../../../base/ranks.ts';
import type { Pod } from '../../api/generated/types.ts';
import { conditionOf } from '../../api/objects.ts';
import { isPodReady } from '../../api/pods.ts';
import { createdAt } from '../common/age.ts';

const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost';
const PHASES = ['Pending', 'Unknown', 'Running'];

/** Ages are compared by their order of magnitude, in nanoseconds. */
const magnitudeOf = (milliseconds: number): number => Math.floor(Math.log2(Math.max(milliseconds * 1e6, 1)));

/** What a Pod is worth keeping for, the weightiest measure first. */
function worthOf(pod: Pod, neighbours: number, now: number): number[] {
  const readySince = isPodReady(pod) ? conditionOf(pod.status, 'Ready')?.lastTransitionTime : undefined;
  const restarts = Math.max(0, ...(pod.status.containerStatuses ?? []).map(({ restartCount }) => restartCount));
  return [
    Number(Boolean(pod.spec.nodeName)),
    PHASES.indexOf(pod.status.phase ?? 'Pending'),
    Number(isPodReady(pod)),
    Number(pod.metadata.annotations?.[DELETION_COST]) || 0,
    -neighbours,
    readySince ? magnitudeOf(now - Date.parse(readySince)) : 0,
    -restarts,
    magnitudeOf(now - createdAt(pod)),
  ];
}

/** The Pods in the order in which a scale-down takes them. A node crowded with `relatives` gives up its Pods first. */
export function inDeletionOrder(pods: readonly Pod[], relatives: readonly Pod[], now: number): Pod[] {
  const byNode = groupedBy(relatives, ({ spec }) => spec.nodeName);
  const ranked = pods.map((pod) => ({ pod, worth: worthOf(pod, byNode.get(pod.spec.nodeName)?.length ?? 0, now) }));
  // Among equals the last made goes first.
  return ranked
    .reverse()
    .sort((a, b) => compareRanks(a.worth, b.worth))
    .map(({ pod }) => pod);
}
