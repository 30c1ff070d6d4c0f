import { getKey } from '../../base/json.ts';
import { matchesRequirement } from '../../base/labels.ts';
import type { Node, NodeSelectorRequirement, NodeSelectorTerm, PodSpec } from '../api/generated/types.ts';
import type { Cause } from './cause.ts';

function unmetRequirements(term: NodeSelectorTerm, { metadata }: Node): NodeSelectorRequirement[] {
  return [
    ...(term.matchExpressions ?? []).filter((each) => !matchesRequirement(each, metadata.labels)),
    ...(term.matchFields ?? []).filter((each) => !matchesRequirement(each, { [each.key]: metadata.name })),
  ];
}

/** A term without any requirement matches no node. */
export function matchesNodeTerm(term: NodeSelectorTerm, node: Node): boolean {
  const isEmpty = !term.matchExpressions?.length && !term.matchFields?.length;
  return !isEmpty && unmetRequirements(term, node).length === 0;
}

export function requiredNodeTerms(spec: PodSpec): NodeSelectorTerm[] | undefined {
  return spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
}

/** Where a node falls short of a Pod's `nodeSelector` and required node affinity, both of which must hold. */
export function selectionMisses(spec: PodSpec, node: Node): Cause[] {
  const causes: Cause[] = [];
  for (const [key, wanted] of Object.entries(spec.nodeSelector ?? {})) {
    const found = getKey(node.metadata.labels, key);
    if (found !== wanted) causes.push({ kind: 'node-selector', key, wanted, found });
  }
  const terms = requiredNodeTerms(spec);
  if (terms && !terms.some((term) => matchesNodeTerm(term, node))) {
    causes.push({ kind: 'node-affinity', unmet: terms.map((term) => unmetRequirements(term, node)) });
  }
  return causes;
}

export function selectsNode(spec: PodSpec, node: Node): boolean {
  return selectionMisses(spec, node).length === 0;
}
