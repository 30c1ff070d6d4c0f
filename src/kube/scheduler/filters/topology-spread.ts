import { deepEqual } from '../../../base/json.ts';
import type { Pod, TopologySpreadConstraint } from '../../api/generated/types.ts';
import { domainsChanged, nodeTransition, residentTransition } from '../changes.ts';
import type { NodeState } from '../node-state.ts';
import type { Filter, NodeTest } from '../plugin.ts';
import { constraintsOf, hasTopologyKeys, queryOfConstraint, spreadCounts } from '../spreading.ts';

const MESSAGE = "node(s) didn't match pod topology spread constraints";

function testOf(constraint: TopologySpreadConstraint, pod: Pod, nodes: readonly NodeState[]): NodeTest {
  const counts = spreadCounts(constraint, pod, nodes);
  const fewest = counts.size < (constraint.minDomains ?? 1) ? 0 : Math.min(...counts.values());
  const itself = queryOfConstraint(constraint, pod).matches(pod) ? 1 : 0;
  return (node) => {
    const domain = node.label(constraint.topologyKey);
    if (domain === undefined) {
      const message = `${MESSAGE} (missing required label)`;
      return [{ message, cause: { kind: 'spread-label', constraint }, preemptable: false }];
    }
    const here = counts.get(domain) ?? 0;
    if (here + itself - fewest <= constraint.maxSkew) return [];
    return [{ message: MESSAGE, cause: { kind: 'spread-skew', constraint, domain, here, fewest }, preemptable: true }];
  };
}

export const topologySpread: Filter = {
  name: 'PodTopologySpread',
  prepare({ pod, nodes }): NodeTest {
    const constraints = constraintsOf(pod, 'DoNotSchedule');
    const labelled = nodes.filter((node) => hasTopologyKeys(node, constraints));
    const tests = constraints.map((constraint) => testOf(constraint, pod, labelled));
    return (node) => tests.flatMap((test) => test(node));
  },
  retryAfter(change, pod): boolean {
    const constraints = constraintsOf(pod, 'DoNotSchedule');
    const node = nodeTransition(change);
    const topologyKeys = constraints.map(({ topologyKey }) => topologyKey);
    if (domainsChanged(change, topologyKeys) || !deepEqual(node.before?.spec.taints, node.after?.spec.taints)) {
      return true;
    }
    const { before, after } = residentTransition(change);
    return constraints.some((constraint) => {
      const { matches } = queryOfConstraint(constraint, pod);
      return (before !== undefined && matches(before)) !== (after !== undefined && matches(after));
    });
  },
};
