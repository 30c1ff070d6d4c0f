import type { ReplicaSet } from '../../api/generated/types.ts';
import { DESIRED_REPLICAS, MAX_REPLICAS, numberIn } from './annotations.ts';
import { activeOf, availableIn, isRolling, maxSurgeOf, sizeOf, totalSize } from './arithmetic.ts';
import type { Rollout } from './rollout.ts';

export function wasRescaled({ deployment, all }: Rollout): boolean {
  const sized = activeOf(all).filter(({ metadata }) => metadata.annotations?.[DESIRED_REPLICAS] !== undefined);
  return sized.some((set) => numberIn(set, DESIRED_REPLICAS) !== sizeOf(deployment));
}

/** Shares a change of size among the ReplicaSets of a rollout by their sizes. The largest takes what is left over. */
function scaleProportionally(rollout: Rollout, active: readonly ReplicaSet[]): void {
  const { deployment } = rollout;
  const allowed = sizeOf(deployment) > 0 ? sizeOf(deployment) + maxSurgeOf(deployment) : 0;
  let left = allowed - totalSize(active);
  const growing = left > 0;
  const largestFirst = (growing ? active.toReversed() : active).toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const plans = largestFirst.map((set) => {
    const allowedBefore = numberIn(set, MAX_REPLICAS) || totalSize(active);
    const share = Math.round((sizeOf(set) * allowed) / allowedBefore) - sizeOf(set);
    const change = left === 0 ? 0 : (growing ? Math.min : Math.max)(share, left);
    left -= change;
    return { set, size: sizeOf(set) + change };
  });
  for (const [index, { set, size }] of plans.entries())
    rollout.resize(set, Math.max(index === 0 ? size + left : size, 0));
}

/** Follows `replicas` without moving a rollout on, which is all that a paused Deployment does. */
export function scale(rollout: Rollout): void {
  const { deployment, current, all, old } = rollout;
  const wanted = sizeOf(deployment);
  const active = activeOf(all);
  if (active.length <= 1) {
    const only = active[0] ?? current ?? all.at(-1);
    if (only) rollout.resize(only, wanted);
    return;
  }
  const isSaturated =
    current && [sizeOf(current), availableIn(current), numberIn(current, DESIRED_REPLICAS)].every((n) => n === wanted);
  if (isSaturated) for (const set of activeOf(old)) rollout.resize(set, 0);
  else if (isRolling(deployment)) scaleProportionally(rollout, active);
}
