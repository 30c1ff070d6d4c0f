import { groupedBy } from '../../../base/groups.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { controllerOf } from '../../../kube/api/objects.ts';
import { isMirrorPod, isPodActive, isPodReady } from '../../../kube/api/pods.ts';
import { countdownOf } from '../evictions.ts';
import type { WorldView } from '../tool.ts';
import { podStory, stateOf } from './pod.ts';

const MOST_STORIES = 8;

export function isTroubled(pod: Pod, world: WorldView): boolean {
  if (pod.status.phase === 'Succeeded') return false;
  return !isPodActive(pod) || !isPodReady(pod) || countdownOf(pod, world) !== undefined;
}

/** Static Pods have their node as their owner, and nothing else in common. */
function ownerOf(pod: Pod): string {
  return (!isMirrorPod(pod) && controllerOf(pod)?.uid) || pod.metadata.uid;
}

/** Pods of one owner in one state have one story, which is told once. Each starts with a blank line. */
export function storiesOf(pods: readonly Pod[], world: WorldView): string[] {
  const groups = groupedBy(pods, (pod) => `${ownerOf(pod)} ${stateOf(pod)}`);
  return [...groups.values()].slice(0, MOST_STORIES).flatMap(([example, ...others]) => {
    if (!example) return [];
    const subject = `Pod ${example.metadata.name} ${others.length > 0 ? `and ${others.length} more are` : 'is'}`;
    return ['', `${subject} ${stateOf(example)}.`, ...podStory(example, world)];
  });
}
