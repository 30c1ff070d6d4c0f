import { sumOf } from '../../../base/sums.ts';
import { isPodFinished } from '../../api/pods.ts';
import type { ClusterView } from '../../api/view.ts';
import { activeOf, allowedSize, availableIn, maxUnavailableOf, sizeOf, totalSize } from './arithmetic.ts';
import type { Rollout } from './rollout.ts';

function shrinkOld(rollout: Rollout): void {
  const { deployment, current } = rollout;
  const minAvailable = sizeOf(deployment) - maxUnavailableOf(deployment);
  const starting = current ? sizeOf(current) - availableIn(current) : 0;
  let spare = totalSize(rollout.all) - minAvailable - starting;
  if (spare <= 0) return;
  // Old Pods that are not available go first: losing them costs nothing.
  for (const set of rollout.old) {
    const count = Math.min(spare, sizeOf(set) - availableIn(set));
    if (count <= 0) continue;
    rollout.resize(set, sizeOf(set) - count);
    spare -= count;
  }
  let surplus = sumOf(rollout.all, availableIn) - minAvailable;
  for (const set of rollout.old) {
    const count = Math.min(surplus, sizeOf(set));
    if (count <= 0) continue;
    rollout.resize(set, sizeOf(set) - count);
    surplus -= count;
  }
}

/** One step: grows the new ReplicaSet as far as `maxSurge` allows, or else shrinks the old within `maxUnavailable`. */
export function rollingUpdate(rollout: Rollout): void {
  const { deployment } = rollout;
  const current = rollout.ensureCurrent();
  const size = Math.min(allowedSize(deployment, sizeOf(current), totalSize(rollout.all)), sizeOf(deployment));
  if (size !== sizeOf(current)) rollout.resize(current, size);
  else shrinkOld(rollout);
}

/** No new Pod is made until the last old one is gone. */
export function recreate(rollout: Rollout, view: ClusterView): void {
  const active = activeOf(rollout.old);
  for (const set of active) rollout.resize(set, 0);
  const oldPods = rollout.old.flatMap(({ metadata }) => view.ownedBy('pods', metadata.uid));
  if (active.length > 0 || !oldPods.every(isPodFinished)) return;
  rollout.resize(rollout.ensureCurrent(), sizeOf(rollout.deployment));
}
