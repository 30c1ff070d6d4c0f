import { getKey } from '../../base/json.ts';
import type { Node, NodeSelectorRequirement, NodeSelectorTerm, PodSpec } from '../api/generated/types.ts';
import type { Cause } from './cause.ts';

const integerOf = (text: string | undefined): number => (/^[+-]?\d+$/.test(text ?? '') ? Number(text) : Number.NaN);

function holds({ operator, values = [] }: NodeSelectorRequirement, found: string | undefined): boolean {
  switch (operator) {
    case 'In':
      return found !== undefined && values.includes(found);
    case 'NotIn':
      return found === undefined || !values.includes(found);
    case 'Exists':
      return found !== undefined;
    case 'DoesNotExist':
      return found === undefined;
    case 'Gt':
      return integerOf(found) > integerOf(values[0]);
    case 'Lt':
      return integerOf(found) < integerOf(values[0]);
    default:
      return false;
  }
}

function unmetRequirements(term: NodeSelectorTerm, { metadata }: Node): NodeSelectorRequirement[] {
  return [
    ...(term.matchExpressions ?? []).filter((each) => !holds(each, getKey(metadata.labels, each.key))),
    ...(term.matchFields ?? []).filter((each) => !holds(each, metadata.name)),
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
