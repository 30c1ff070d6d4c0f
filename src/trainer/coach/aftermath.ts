import { hasCondition } from '../../kube/api/objects.ts';
import { isSystemPod, mapCluster } from './map/cluster-map.ts';
import { formatMap } from './map/map-text.ts';
import type { WorldView } from './tool.ts';
import { nodeStory } from './why/node.ts';
import { isTroubled, storiesOf } from './why/pod-groups.ts';

/** What `map` and `why` say of a cluster as a task left it. It is stored, since a review has no cluster to ask. */
export function aftermathOf(world: WorldView): string {
  const pods = world.view.list('pods');
  const troubled = pods.filter((pod) => isTroubled(pod, world));
  const healthy = pods.filter((pod) => !isSystemPod(pod, world) && !isTroubled(pod, world));
  const unready = world.view.list('nodes').filter(({ status }) => !hasCondition(status, 'Ready'));
  return [
    formatMap(mapCluster(world)),
    ...unready.flatMap((node) => ['', ...nodeStory(node, world)]),
    ...storiesOf([...troubled, ...healthy], world),
  ].join('\n');
}
