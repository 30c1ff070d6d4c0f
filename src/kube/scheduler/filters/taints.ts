import { untoleratedTaints } from '../../api/taints.ts';
import { nodeCameToPass } from '../changes.ts';
import type { Filter, NodeTest } from '../plugin.ts';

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
