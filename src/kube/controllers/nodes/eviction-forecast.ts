import { minBy } from 'es-toolkit';
import { SECOND } from '../../../base/clock.ts';
import type { Node, Pod, Taint, Toleration } from '../../api/generated/types.ts';
import { conditionOf } from '../../api/objects.ts';
import { tolerationFor } from '../../api/taints.ts';

export interface EvictionForecast {
  taint: Taint;
  /** The one whose `tolerationSeconds` run out; none where the taint is not tolerated at all. */
  toleration: Toleration | undefined;
  /** How long the Pod may stay beside the taint. */
  seconds: number;
  /** When it goes at the latest. A taint that has no `timeAdded`, as those from kubectl, is taken to be new. */
  at: number;
}

/** Which NoExecute taint of the node evicts the Pod first, and when; nothing where it may stay for good. */
export function forecastEviction(pod: Pod, node: Node, now: number): EvictionForecast | undefined {
  const arrival = conditionOf(pod.status, 'PodScheduled')?.lastTransitionTime ?? pod.metadata.creationTimestamp;
  const evicting = node.spec.taints?.filter(({ effect }) => effect === 'NoExecute') ?? [];
  const forecasts = evicting.flatMap((taint) => {
    const toleration = tolerationFor(pod.spec.tolerations, taint);
    if (toleration && toleration.tolerationSeconds === undefined) return [];
    const seconds = Math.max(toleration?.tolerationSeconds ?? 0, 0);
    const start = taint.timeAdded ? Math.max(Date.parse(taint.timeAdded), Date.parse(arrival) || 0) : now;
    return [{ taint, toleration, seconds, at: start + seconds * SECOND }];
  });
  return minBy(forecasts, ({ seconds }) => seconds);
}
