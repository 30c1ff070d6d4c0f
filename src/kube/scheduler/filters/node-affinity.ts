import type { NodeSelectorTerm, Pod } from '../../api/generated/types.ts';
import { nodeCameToPass, taintsChanged } from '../changes.ts';
import { requiredNodeTerms, selectionMisses, selectsNode } from '../node-selection.ts';
import type { Filter, NodeTest, Objection } from '../plugin.ts';

export const nodeName: Filter = {
  name: 'NodeName',
  prepare({ pod }): NodeTest {
    const wanted = pod.spec.nodeName;
    const message = "node(s) didn't match the requested node name";
    return ({ name }) =>
      !wanted || wanted === name ? [] : [{ message, cause: { kind: 'other-node-named', wanted }, preemptable: false }];
  },
  retryAfter: (change, pod) => nodeCameToPass(change, (node) => node.metadata.name === pod.spec.nodeName),
};

function namesIn({ matchFields = [] }: NodeSelectorTerm): string[] | undefined {
  const lists = matchFields.filter(({ operator }) => operator === 'In').map(({ values = [] }) => values);
  return lists[0]?.filter((name) => lists.every((list) => list.includes(name)));
}

/** Where every term picks nodes by name, as those of a DaemonSet's Pods do. */
function shortlist(pod: Pod): Set<string> | undefined {
  const names = requiredNodeTerms(pod.spec)?.map(namesIn) ?? [];
  return names.length > 0 && names.every((list) => list !== undefined) ? new Set(names.flat()) : undefined;
}

export const nodeAffinity: Filter = {
  name: 'NodeAffinity',
  shortlist,
  refuse({ pod }): Objection | undefined {
    if (shortlist(pod)?.size !== 0) return undefined;
    const unmet = requiredNodeTerms(pod.spec)?.map(({ matchFields = [] }) => matchFields) ?? [];
    return { message: 'pod affinity terms conflict', cause: { kind: 'node-affinity', unmet }, preemptable: false };
  },
  prepare({ pod }): NodeTest {
    return ({ node }) =>
      selectionMisses(pod.spec, node).map((cause) => ({
        message: "node(s) didn't match Pod's node affinity/selector",
        cause,
        preemptable: false,
      }));
  },
  retryAfter: (change, pod) => taintsChanged(change) || nodeCameToPass(change, (node) => selectsNode(pod.spec, node)),
};
