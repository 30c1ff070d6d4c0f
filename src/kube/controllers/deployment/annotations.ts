import { omit } from 'es-toolkit';
import type { Deployment, ReplicaSet } from '../../api/generated/types.ts';
import { LAST_APPLIED } from '../../api/objects.ts';
import { maxSurgeOf, sizeOf } from './arithmetic.ts';

export const REVISION = 'deployment.kubernetes.io/revision';
export const DESIRED_REPLICAS = 'deployment.kubernetes.io/desired-replicas';
export const MAX_REPLICAS = 'deployment.kubernetes.io/max-replicas';
const REVISION_HISTORY = 'deployment.kubernetes.io/revision-history';

const NOT_INHERITED = [LAST_APPLIED, REVISION, REVISION_HISTORY, DESIRED_REPLICAS, MAX_REPLICAS];

export function numberIn({ metadata }: ReplicaSet, annotation: string): number {
  return Number(metadata.annotations?.[annotation] ?? 0);
}

/** What the Deployment asked for when it last sized a ReplicaSet, by which a later scaling is told from a rollout. */
export function sizeAnnotations(deployment: Deployment): Record<string, string> {
  const size = sizeOf(deployment);
  return { [DESIRED_REPLICAS]: String(size), [MAX_REPLICAS]: String(size + maxSurgeOf(deployment)) };
}

/** The annotations of the newest ReplicaSet. One that is rolled back to gets a new number, and lists its old ones. */
export function headAnnotations(
  deployment: Deployment,
  old: readonly ReplicaSet[],
  own: Record<string, string>,
): Record<string, string> {
  const annotations: Record<string, string> = { ...own, ...omit(deployment.metadata.annotations ?? {}, NOT_INHERITED) };
  const revision = Math.max(0, ...old.map((set) => numberIn(set, REVISION))) + 1;
  const earlier = own[REVISION];
  if (Number(earlier) >= revision) return annotations;
  if (earlier) annotations[REVISION_HISTORY] = [own[REVISION_HISTORY], earlier].filter(Boolean).join(',');
  return { ...annotations, [REVISION]: String(revision) };
}
