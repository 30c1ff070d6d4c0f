import { nodeCameToPass } from '../changes.ts';
import type { Filter, NodeTest } from '../plugin.ts';

const message = "node(s) didn't match the requested node name";

export const nodeName: Filter = {
  name: 'NodeName',
  prepare({ pod }): NodeTest {
    const wanted = pod.spec.nodeName;
    return ({ name }) =>
      !wanted || wanted === name ? [] : [{ message, cause: { kind: 'other-node-named', wanted }, preemptable: false }];
  },
  retryAfter: (change, pod) => nodeCameToPass(change, (node) => node.metadata.name === pod.spec.nodeName),
};
