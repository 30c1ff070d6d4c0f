import { matchesSelector } from '../../base/labels.ts';
import type { LabelSelector, Pod, PodAffinityTerm } from '../api/generated/types.ts';
import { labelKeyRequirements } from '../api/pods.ts';
import type { ClusterView } from '../api/view.ts';
import type { NodeState, PodQuery } from './node-state.ts';

/** A rule's selector, narrowed by the values that its own Pod has for `matchLabelKeys` and `mismatchLabelKeys`. */
export function selectorOf(rule: Omit<PodAffinityTerm, 'topologyKey'>, owner: Pod): LabelSelector | undefined {
  const { labelSelector } = rule;
  if (!labelSelector) return undefined;
  const matchExpressions = [...(labelSelector.matchExpressions ?? []), ...labelKeyRequirements(rule, owner)];
  return { ...labelSelector, matchExpressions };
}

function namespacesOf(
  { namespaces = [], namespaceSelector }: PodAffinityTerm,
  owner: Pod,
  view: ClusterView,
): string[] {
  if (!namespaceSelector) return namespaces.length > 0 ? namespaces : [owner.metadata.namespace ?? ''];
  const selected = view
    .list('namespaces')
    .filter(({ metadata }) => matchesSelector(namespaceSelector, metadata.labels));
  return [...namespaces, ...selected.map(({ metadata }) => metadata.name)];
}

/** The Pods that an affinity term of `owner` is about. */
export function queryOfTerm(term: PodAffinityTerm, owner: Pod, view: ClusterView): PodQuery {
  const selector = selectorOf(term, owner);
  const namespaces = namespacesOf(term, owner, view);
  return {
    key: JSON.stringify(['term', namespaces, selector]),
    matches: ({ metadata }) =>
      selector !== undefined &&
      namespaces.includes(metadata.namespace ?? '') &&
      matchesSelector(selector, metadata.labels),
  };
}

/** How many Pods match in each domain, a domain being the nodes that share a value for the topology key. */
export function countByDomain(nodes: readonly NodeState[], topologyKey: string, query: PodQuery): Map<string, number> {
  const counts = new Map<string, number>();
  for (const node of nodes) {
    const domain = node.label(topologyKey);
    if (domain !== undefined) counts.set(domain, (counts.get(domain) ?? 0) + node.matching(query).size);
  }
  return counts;
}

export function requiredPodTerms(pod: Pod, sort: 'podAffinity' | 'podAntiAffinity'): PodAffinityTerm[] {
  return pod.spec.affinity?.[sort]?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
}
