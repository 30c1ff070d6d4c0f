import { hasCondition, type ResourceKey } from '../../kube/api/objects.ts';
import type { QuestionSummary } from '../bank/bank.ts';
import { podsOf } from '../grader/workloads/pods-of.ts';
import { isSystemPod, mapCluster } from './map/cluster-map.ts';
import { formatMap } from './map/map-text.ts';
import type { WorldView } from './tool.ts';
import { nodeStory } from './why/node.ts';
import { permissionStories } from './why/permissions.ts';
import { isTroubled, storiesOf } from './why/pod-groups.ts';
import { explain } from './why/why.ts';
import { workloadStory } from './why/workload.ts';

const MOST_EMPTY_DEPLOYMENTS = 4;
const MOST_STORIES = 8;

/** What the tasks of some competencies or topics are about. */
interface Focus {
  of: readonly string[];
  stories(world: WorldView): string[][];
  whenNone: string;
}

/** What `why` says of each object outside the system's namespaces. */
function explaining(...resources: ResourceKey[]): Focus['stories'] {
  return (world) =>
    resources.flatMap((resource) =>
      world.view
        .list(resource)
        .filter(
          ({ metadata }) =>
            !world.systemNamespaces.includes(metadata.namespace ?? '') && metadata.name !== 'kubernetes',
        )
        .map(({ kind, metadata }) => [explain([kind, metadata.name, '-n', metadata.namespace ?? ''], world)]),
    );
}

const FOCUSES: readonly Focus[] = [
  {
    of: ['network-policy', 'policy-faults'],
    stories: explaining('networkpolicies.networking.k8s.io'),
    whenNone: 'There is no NetworkPolicy, so every Pod can reach every other.',
  },
  {
    of: ['access-control', 'access-faults'],
    stories: permissionStories,
    whenNone: 'No binding gives anyone a right, beyond those that came with the cluster.',
  },
  {
    of: ['gateway-api', 'ingress-resources', 'routing-faults'],
    stories: explaining(
      'ingresses.networking.k8s.io',
      'gateways.gateway.networking.k8s.io',
      'httproutes.gateway.networking.k8s.io',
    ),
    whenNone: 'There is no Ingress, Gateway or route.',
  },
  {
    of: ['service-types', 'named-ports', 'service-faults'],
    stories: explaining('services'),
    whenNone: "There is no Service but the cluster's own.",
  },
  {
    of: ['provisioning', 'persistent-volumes', 'access-modes', 'reclaim-policies', 'csi'],
    stories: explaining('persistentvolumeclaims', 'persistentvolumes'),
    whenNone: 'There is no claim and no volume.',
  },
];

/** What `map` and `why` say of a cluster as a task left it. It is stored, so that it never changes. */
export function aftermathOf(world: WorldView, { topic, competency }: QuestionSummary): string {
  const pods = world.view.list('pods');
  const unready = world.view.list('nodes').filter(({ status }) => !hasCondition(status, 'Ready'));
  const empty = world.view.list('deployments.apps').filter((each) => podsOf(each, world.view).length === 0);
  const focus = FOCUSES.find(({ of }) => of.includes(topic) || of.includes(competency));
  const stories = focus ? focus.stories(world).slice(0, MOST_STORIES) : [[formatMap(mapCluster(world))]];
  const troubled = pods.filter((pod) => isTroubled(pod, world));
  const healthy = focus ? [] : pods.filter((pod) => !isSystemPod(pod, world) && !isTroubled(pod, world));
  return [
    stories.map((lines) => lines.join('\n')).join('\n\n') || focus?.whenNone,
    ...unready.flatMap((node) => ['', ...nodeStory(node, world)]),
    ...empty.slice(0, MOST_EMPTY_DEPLOYMENTS).flatMap((each) => ['', ...workloadStory(each, world)]),
    ...storiesOf([...troubled, ...healthy], world),
  ].join('\n');
}
