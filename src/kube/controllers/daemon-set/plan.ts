import type { DaemonSet, Node, Pod } from '../../api/generated/types.ts';
import { isBeingDeleted } from '../../api/objects.ts';
import { isPodActive, isPodAvailable, isPodFinished, isPodReady } from '../../api/pods.ts';
import { oldestFirst } from '../common/age.ts';
import { scaledCount } from '../common/counts.ts';
import { REVISION_LABEL } from '../common/revisions.ts';
import { targetNodeOf } from './daemon-pod.ts';
import { type DaemonFit, daemonFitOn } from './eligibility.ts';

/** A node, and the DaemonSet's Pods on it, oldest first. */
export interface Post extends DaemonFit {
  nodeName: string;
  pods: Pod[];
}

export interface Fleet {
  daemonSet: DaemonSet;
  posts: Post[];
  isUpdated(pod: Pod): boolean;
  isAvailable(pod: Pod): boolean;
}

export interface Plan {
  /** Node names. */
  create: string[];
  remove: Pod[];
}

export function fleetOf(daemonSet: DaemonSet, hash: string, nodes: readonly Node[], pods: Pod[], now: number): Fleet {
  const posts = nodes.map((node) => {
    const nodeName = node.metadata.name;
    const here = oldestFirst(pods.filter((pod) => targetNodeOf(pod) === nodeName));
    return { ...daemonFitOn(daemonSet, node), nodeName, pods: here };
  });
  return {
    daemonSet,
    posts,
    isUpdated: ({ metadata }) => metadata.labels?.[REVISION_LABEL] === hash,
    isAvailable: (pod) => isPodAvailable(pod, daemonSet.spec.minReadySeconds, now),
  };
}

function limitsOf({ daemonSet, posts }: Fleet): { surge: number; unavailable: number } {
  const { maxSurge, maxUnavailable } = daemonSet.spec.updateStrategy?.rollingUpdate ?? {};
  const desired = posts.filter(({ shouldRun }) => shouldRun).length;
  const surge = scaledCount(maxSurge, desired, Math.ceil);
  return { surge, unavailable: scaledCount(maxUnavailable, desired, Math.ceil) || Number(surge === 0) };
}

/** A node keeps its oldest Pod; during a surge, the oldest of each sort. */
function surplusOf(fleet: Fleet, active: Pod[]): Pod[] {
  if (limitsOf(fleet).surge === 0) return active.slice(1);
  return [...active.filter(fleet.isUpdated).slice(1), ...active.filter((pod) => !fleet.isUpdated(pod)).slice(1)];
}

/** One Pod on each node that should have one, and none where it may not stay. */
export function planCoverage(fleet: Fleet): Plan {
  const bare = fleet.posts.filter(({ shouldRun, pods }) => shouldRun && pods.length === 0);
  const remove = fleet.posts.flatMap(({ mayStay, pods }) => {
    const staying = pods.filter((pod) => !isBeingDeleted(pod));
    return mayStay ? [...staying.filter(isPodFinished), ...surplusOf(fleet, pods.filter(isPodActive))] : staying;
  });
  return { create: bare.map(({ nodeName }) => nodeName), remove };
}

function planReplacement({ posts, isUpdated, isAvailable }: Fleet, maxUnavailable: number): Plan {
  const served = posts.filter(({ shouldRun, pods }) => shouldRun || pods.length > 0);
  const live = served.map(({ pods }) => pods.find(isPodActive));
  const outdated = live.filter((pod) => pod !== undefined).filter((pod) => !isUpdated(pod));
  const allowed = Math.max(maxUnavailable - live.filter((pod) => !pod || !isAvailable(pod)).length, 0);
  const remove = [...outdated.filter((pod) => !isAvailable(pod)), ...outdated.filter(isAvailable).slice(0, allowed)];
  return { create: [], remove };
}

function planSurge({ posts, isUpdated, isAvailable }: Fleet, maxSurge: number): Plan {
  const plan: Plan = { create: [], remove: [] };
  const waiting: string[] = [];
  let surging = 0;
  for (const { nodeName, shouldRun, pods } of posts) {
    const active = pods.filter(isPodActive);
    const old = active.find((pod) => !isUpdated(pod));
    const fresh = active.find(isUpdated);
    if (!old) continue;
    if (!shouldRun || (fresh && (isAvailable(fresh) || !isPodReady(old)))) plan.remove.push(old);
    else if (fresh) surging++;
    else (isAvailable(old) ? waiting : plan.create).push(nodeName);
  }
  plan.create.push(...waiting.slice(0, Math.max(maxSurge - surging, 0)));
  return plan;
}

export function planUpdate(fleet: Fleet): Plan {
  if (fleet.daemonSet.spec.updateStrategy?.type === 'OnDelete') return { create: [], remove: [] };
  const { surge, unavailable } = limitsOf(fleet);
  return surge > 0 ? planSurge(fleet, surge) : planReplacement(fleet, unavailable);
}
