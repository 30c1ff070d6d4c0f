import { deepEqual } from '../../../base/json.ts';
import { nodeTransition, residentTransition, taintsChanged } from '../changes.ts';
import { type Amounts, demandsOf } from '../demands.ts';
import { NodeState } from '../node-state.ts';
import type { Filter, NodeTest, Objection } from '../plugin.ts';

/** Requests are set against what the node can allocate. Limits and real use play no part. */
function shortages(requests: Amounts, node: NodeState): Objection[] {
  const objections: Objection[] = [];
  for (const [resource, wanted] of [['pods', 1] as const, ...requests]) {
    const isSlot = resource === 'pods';
    const taken = isSlot ? node.podCount : node.requested(resource);
    const allocatable = node.allocatable(resource);
    if (wanted === 0 || wanted <= allocatable - taken) continue;
    objections.push({
      message: isSlot ? 'Too many pods' : `Insufficient ${resource}`,
      cause: { kind: 'resource', resource, wanted, taken, allocatable },
      preemptable: isSlot || wanted <= allocatable,
    });
  }
  return objections;
}

export const resources: Filter = {
  name: 'NodeResourcesFit',
  reportsAll: true,
  prepare({ demands }): NodeTest {
    return (node) => shortages(demands.requests, node);
  },
  retryAfter(change, pod): boolean {
    if (taintsChanged(change)) return true;
    const resident = residentTransition(change);
    if (resident.before) {
      if (!resident.after) return true;
      const left = demandsOf(resident.after).requests;
      return [...demandsOf(resident.before).requests].some(([name, amount]) => (left.get(name) ?? 0) < amount);
    }
    const { before, after } = nodeTransition(change);
    if (!after || deepEqual(before?.status.allocatable, after.status.allocatable)) return false;
    return shortages(demandsOf(pod).requests, new NodeState(after, [])).length === 0;
  },
};
