import { sumOf } from '../../../base/sums.ts';
import type { Deployment, ReplicaSet } from '../../api/generated/types.ts';
import { scaledCount } from '../common/counts.ts';

export const sizeOf = ({ spec }: Deployment | ReplicaSet): number => spec.replicas ?? 0;

export const availableIn = ({ status }: ReplicaSet): number => status.availableReplicas ?? 0;

export const totalSize = (sets: readonly ReplicaSet[]): number => sumOf(sets, sizeOf);

export const activeOf = (sets: readonly ReplicaSet[]): ReplicaSet[] => sets.filter((set) => sizeOf(set) > 0);

export const isRolling = ({ spec }: Deployment): boolean => spec.strategy?.type === 'RollingUpdate';

export function maxSurgeOf(deployment: Deployment): number {
  return scaledCount(deployment.spec.strategy?.rollingUpdate?.maxSurge, sizeOf(deployment), Math.ceil);
}

export function maxUnavailableOf(deployment: Deployment): number {
  if (!isRolling(deployment)) return 0;
  const size = sizeOf(deployment);
  const unavailable = scaledCount(deployment.spec.strategy?.rollingUpdate?.maxUnavailable, size, Math.floor);
  // Where rounding leaves neither surge nor unavailability, a rollout could never move.
  return Math.min(unavailable === 0 && maxSurgeOf(deployment) === 0 ? 1 : unavailable, size);
}

/** The size to which the newest ReplicaSet may grow now, from `size`, with `total` Pods asked for by all of them. */
export function allowedSize(deployment: Deployment, size: number, total: number): number {
  const wanted = sizeOf(deployment);
  if (!isRolling(deployment)) return wanted;
  const room = wanted + maxSurgeOf(deployment) - total;
  return room > 0 ? Math.min(size + room, wanted) : size;
}
