import type { Node, Pod } from '../../api/generated/types.ts';
import { NODE_TAINTS, tolerationFor, untoleratedTaints } from '../../api/taints.ts';
import { nodeCameToPass } from '../changes.ts';
import type { Filter, NodeTest, Objection } from '../plugin.ts';

const CORDONED: Objection = { message: 'node(s) were unschedulable', cause: { kind: 'cordoned' }, preemptable: false };

function admits(node: Node, pod: Pod): boolean {
  if (!node.spec.unschedulable) return true;
  return tolerationFor(pod.spec.tolerations, { key: NODE_TAINTS.unschedulable, effect: 'NoSchedule' }) !== undefined;
}

export const unschedulable: Filter = {
  name: 'NodeUnschedulable',
  prepare({ pod }): NodeTest {
    return ({ node }) => (admits(node, pod) ? [] : [CORDONED]);
  },
  retryAfter: (change, pod) => nodeCameToPass(change, (node) => admits(node, pod)),
};

export const taints: Filter = {
  name: 'TaintToleration',
  prepare({ pod }): NodeTest {
    return ({ node }) =>
      untoleratedTaints(node.spec.taints, pod.spec.tolerations).map((taint) => ({
        message: 'node(s) had untolerated taint(s)',
        cause: { kind: 'taint', taint },
        preemptable: false,
      }));
  },
  retryAfter: (change, pod) =>
    nodeCameToPass(change, (node) => untoleratedTaints(node.spec.taints, pod.spec.tolerations).length === 0),
};
