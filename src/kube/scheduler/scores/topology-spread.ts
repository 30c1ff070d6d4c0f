import { hasLabels, requirementsOf } from '../../../base/labels.ts';
import type { LabelSelector, Pod, TopologySpreadConstraint } from '../../api/generated/types.ts';
import { controllerOf } from '../../api/objects.ts';
import type { ClusterView } from '../../api/view.ts';
import { MAX_SCORE, type Score } from '../plugin.ts';
import { constraintsOf, hasTopologyKeys, spreadCounts } from '../spreading.ts';

const DEFAULT_SKEWS = [
  { topologyKey: 'kubernetes.io/hostname', maxSkew: 3 },
  { topologyKey: 'topology.kubernetes.io/zone', maxSkew: 5 },
];

function selectorOfOwner(pod: Pod, view: ClusterView): LabelSelector | undefined {
  const owner = controllerOf(pod);
  const ref = { namespace: pod.metadata.namespace, name: owner?.name ?? '' };
  switch (owner?.kind) {
    case 'ReplicaSet':
      return view.get('replicasets.apps', ref)?.spec.selector;
    case 'StatefulSet':
      return view.get('statefulsets.apps', ref)?.spec.selector;
    case 'ReplicationController':
      return { matchLabels: view.get('replicationcontrollers', ref)?.spec.selector };
    default:
      return undefined;
  }
}

/** A Pod without constraints of its own is spread among those that share its owner and its Services. */
function defaultConstraints(pod: Pod, view: ClusterView): TopologySpreadConstraint[] {
  let labelSelector = selectorOfOwner(pod, view) ?? {};
  for (const { spec } of view.list('services', pod.metadata.namespace)) {
    if (!spec.selector || !hasLabels(spec.selector, pod.metadata.labels)) continue;
    labelSelector = { ...labelSelector, matchLabels: { ...labelSelector.matchLabels, ...spec.selector } };
  }
  if (requirementsOf(labelSelector).length === 0) return [];
  return DEFAULT_SKEWS.map((skew) => ({ ...skew, labelSelector, whenUnsatisfiable: 'ScheduleAnyway' }));
}

export const topologySpread: Score = {
  weight: 2,
  rate({ pod, nodes, view }, feasible): number[] {
    const hasOwn = Boolean(pod.spec.topologySpreadConstraints?.length);
    const constraints = hasOwn ? constraintsOf(pod, 'ScheduleAnyway') : defaultConstraints(pod, view);
    const labelled = nodes.filter((node) => !hasOwn || hasTopologyKeys(node, constraints));
    const crowding = new Map(feasible.filter((node) => labelled.includes(node)).map((node) => [node, 0]));
    for (const constraint of constraints) {
      const counts = spreadCounts(constraint, pod, labelled);
      const domains = new Set([...crowding.keys()].map((node) => node.label(constraint.topologyKey)));
      // Among many domains, one Pod more or less says more.
      const weight = Math.log(domains.size + 2);
      for (const [node, sum] of crowding) {
        const domain = node.label(constraint.topologyKey);
        if (domain !== undefined) crowding.set(node, sum + (counts.get(domain) ?? 0) * weight + constraint.maxSkew - 1);
      }
    }
    const lowest = Math.round(Math.min(...crowding.values()));
    const highest = Math.round(Math.max(...crowding.values()));
    return feasible.map((node) => {
      const sum = crowding.get(node);
      if (sum === undefined) return 0;
      return highest === 0 ? MAX_SCORE : Math.floor((MAX_SCORE * (highest + lowest - Math.round(sum))) / highest);
    });
  },
};
