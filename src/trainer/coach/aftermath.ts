import { hasCondition } from '../../kube/api/objects.ts';
import { podsOf } from '../grader/workloads/pods-of.ts';
import { isSystemPod, mapCluster } from './map/cluster-map.ts';
import { formatMap } from './map/map-text.ts';
import type { WorldView } from './tool.ts';
import { nodeStory } from './why/node.ts';
import { isTroubled, storiesOf } from './why/pod-groups.ts';
import { workloadStory } from './why/workload.ts';

const MOST_EMPTY_DEPLOYMENTS = 4;

/** What `map` and `why` say of a cluster as a task left it. It is stored, since a review has no cluster to ask. */
export function aftermathOf(world: WorldView): string {
  const pods = world.view.list('pods');
  const troubled = pods.filter((pod) => isTroubled(pod, world));
  const healthy = pods.filter((pod) => !isSystemPod(pod, world) && !isTroubled(pod, world));
  const unready = world.view.list('nodes').filter(({ status }) => !hasCondition(status, 'Ready'));
  const empty = world.view.list('deployments.apps').filter((each) => podsOf(each, world.view).length === 0);
  return [
    formatMap(mapCluster(world)),
    ...unready.flatMap((node) => ['', ...nodeStory(node, world)]),
    ...empty.slice(0, MOST_EMPTY_DEPLOYMENTS).flatMap((each) => ['', ...workloadStory(each, world)]),
    ...storiesOf([...troubled, ...healthy], world),
  ].join('\n');
}
