import { matchesSelector, requirementsOf } from '../../base/labels.ts';
import type { Pod, TopologySpreadConstraint } from '../api/generated/types.ts';
import { isBeingDeleted } from '../api/objects.ts';
import { untoleratedTaints } from '../api/taints.ts';
import { selectsNode } from './node-selection.ts';
import type { NodeState, PodQuery } from './node-state.ts';
import { countByDomain, selectorOf } from './pod-selection.ts';

export function constraintsOf(pod: Pod, when: 'DoNotSchedule' | 'ScheduleAnyway'): TopologySpreadConstraint[] {
  return (pod.spec.topologySpreadConstraints ?? []).filter(({ whenUnsatisfiable }) => whenUnsatisfiable === when);
}

/** The Pods that a constraint spreads: those of its own namespace that are not on their way out. */
export function queryOfConstraint(constraint: TopologySpreadConstraint, owner: Pod): PodQuery {
  const selector = selectorOf(constraint, owner);
  const { namespace } = owner.metadata;
  const selectsAny = selector !== undefined && requirementsOf(selector).length > 0;
  return {
    key: JSON.stringify(['spread', namespace, selector]),
    matches: (pod) =>
      selectsAny &&
      pod.metadata.namespace === namespace &&
      !isBeingDeleted(pod) &&
      matchesSelector(selector, pod.metadata.labels),
  };
}

export function hasTopologyKeys(node: NodeState, constraints: readonly TopologySpreadConstraint[]): boolean {
  return constraints.every(({ topologyKey }) => node.label(topologyKey) !== undefined);
}

/** By default a node that the Pod does not select is left out, but one whose taints keep it away still counts. */
export function spreadCounts(
  constraint: TopologySpreadConstraint,
  pod: Pod,
  nodes: readonly NodeState[],
): Map<string, number> {
  const counted = nodes.filter(({ node }) => {
    if (constraint.nodeAffinityPolicy !== 'Ignore' && !selectsNode(pod.spec, node)) return false;
    return constraint.nodeTaintsPolicy !== 'Honor' || !untoleratedTaints(node.spec.taints, pod.spec.tolerations).length;
  });
  return countByDomain(counted, constraint.topologyKey, queryOfConstraint(constraint, pod));
}
