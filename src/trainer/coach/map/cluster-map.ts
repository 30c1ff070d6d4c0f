import type { Node, Pod } from '../../../kube/api/generated/types.ts';
import { controllerOf, isBeingDeleted, type KubeObject } from '../../../kube/api/objects.ts';
import { isPodFinished, isPodReady } from '../../../kube/api/pods.ts';
import { formatTaint } from '../../../kube/api/taints.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { podsHolding } from '../../../kube/scheduler/node-cache.ts';
import { NodeState } from '../../../kube/scheduler/node-state.ts';
import { nodeStatusText } from '../../../programs/kubectl/printers/columns/nodes.ts';
import { podStatusText } from '../../../programs/kubectl/printers/columns/pods.ts';
import { countdownOf } from '../evictions.ts';
import type { WorldView } from '../tool.ts';

export interface MappedPod {
  /** With its namespace, unless that is `default`. */
  name: string;
  /** The name of the Deployment or other workload that it belongs to; a bare Pod's own. */
  workload: string;
  status: string;
  isWell: boolean;
  /** Seconds until a taint evicts it. */
  evictedIn?: number | undefined;
}

/** What Pods request of a node, which is what the scheduler goes by. */
export interface Load {
  resource: string;
  requested: number;
  allocatable: number;
}

export interface MappedNode {
  name: string;
  status: string;
  taints: string[];
  labels: string[];
  load: Load[];
  pods: MappedPod[];
  /** How many healthy Pods of the cluster's own are left out of `pods`. */
  systemPods: number;
}

export interface ClusterMap {
  nodes: MappedNode[];
  /** The Pods that have no node. */
  pending: MappedPod[];
}

/** Every node has these, so they tell nothing apart. */
const STANDARD_LABEL = /^((beta\.)?kubernetes\.io\/(arch|os|hostname)|node\.kubernetes\.io\/exclude-from-.*)$/;

function workloadOf(object: KubeObject, view: ClusterView): KubeObject {
  const owner = view.byUid(controllerOf(object)?.uid ?? '');
  // A static Pod is owned by its node.
  if (!owner || owner.resource === 'nodes') return object;
  return view.byUid(controllerOf(owner.object)?.uid ?? '')?.object ?? owner.object;
}

export function shortNameOf({ metadata: { namespace, name } }: KubeObject): string {
  return namespace === 'default' ? name : `${namespace}/${name}`;
}

function mapPod(pod: Pod, world: WorldView): MappedPod {
  const status = podStatusText(pod);
  const isWell = !isBeingDeleted(pod) && (isPodReady(pod) || pod.status.phase === 'Succeeded');
  return {
    name: shortNameOf(pod),
    workload: shortNameOf(workloadOf(pod, world.view)),
    status: status === 'Running' && !isWell ? 'Running, not ready' : status,
    isWell,
    evictedIn: countdownOf(pod, world)?.secondsLeft,
  };
}

export function loadOf(node: Node, view: ClusterView): Load[] {
  const state = new NodeState(node, podsHolding(view, node.metadata.name));
  return ['cpu', 'memory'].map((resource) => ({
    resource,
    requested: state.requested(resource),
    allocatable: state.allocatable(resource),
  }));
}

export function isSystemPod({ metadata }: Pod, { systemNamespaces }: WorldView): boolean {
  return systemNamespaces.includes(metadata.namespace ?? '');
}

function mapNode(node: Node, world: WorldView, showsAll: boolean): MappedNode {
  const { name, labels = {} } = node.metadata;
  const residents = world.view.podsOn(name);
  const pods = residents.flatMap((pod) => {
    const mapped = mapPod(pod, world);
    const isRoutine = isSystemPod(pod, world) && mapped.isWell && mapped.evictedIn === undefined;
    return showsAll || !isRoutine ? [mapped] : [];
  });
  return {
    name,
    status: nodeStatusText(node),
    taints: (node.spec.taints ?? []).map(formatTaint),
    labels: Object.entries(labels)
      .filter(([key]) => showsAll || !STANDARD_LABEL.test(key))
      .map(([key, value]) => (value ? `${key}=${value}` : key)),
    load: loadOf(node, world.view),
    pods,
    systemPods: residents.length - pods.length,
  };
}

/** @param showsAll Also the labels that every node has, and the healthy Pods of the cluster's own. */
export function mapCluster(world: WorldView, showsAll = false): ClusterMap {
  const { view } = world;
  const isHomeless = (pod: Pod): boolean =>
    !isPodFinished(pod) && !view.get('nodes', { name: pod.spec.nodeName ?? '' });
  return {
    nodes: view.list('nodes').map((node) => mapNode(node, world, showsAll)),
    pending: view
      .list('pods')
      .filter(isHomeless)
      .map((pod) => mapPod(pod, world)),
  };
}
