import { sumOf } from '../../../base/sums.ts';
import type { Node, Pod } from '../../api/generated/types.ts';
import { untoleratedTaints } from '../../api/taints.ts';
import { amountOf, demandsOf, hostPortsOf } from '../../scheduler/demands.ts';
import { clashes } from '../../scheduler/filters/host-ports.ts';
import { selectsNode } from '../../scheduler/node-selection.ts';
import type { Failure } from '../pod/sandbox.ts';

interface Shortage extends Failure {
  resource: string;
  missing: number;
}

function shortage(pod: Pod, node: Node, residents: readonly Pod[]): Shortage | undefined {
  const taken = residents.map((resident) => demandsOf(resident).requests);
  for (const [resource, requested] of [['pods', 1] as const, ...demandsOf(pod).requests]) {
    const used = resource === 'pods' ? taken.length : sumOf(taken, (each) => each.get(resource));
    const capacity = amountOf(resource, node.status.allocatable?.[resource]);
    if (requested === 0 || used + requested <= capacity) continue;
    const figures = `requested: ${requested}, used: ${used}, capacity: ${capacity}`;
    const message = `Node didn't have enough resource: ${resource}, ${figures}`;
    return { reason: `OutOf${resource}`, message, resource, missing: used + requested - capacity };
  }
  return undefined;
}

function mismatch({ spec }: Pod, node: Node, residents: readonly Pod[]): Failure | undefined {
  const failed = (reason: string, cause: string): Failure => ({
    reason,
    message: `Predicate ${reason} failed: node(s) ${cause}`,
  });
  if (!selectsNode(spec, node)) return failed('NodeAffinity', "didn't match Pod's node affinity/selector");
  const wanted = hostPortsOf(spec);
  if (residents.some((resident) => hostPortsOf(resident.spec).some((held) => clashes(held, wanted)))) {
    return failed('NodePorts', "didn't have free ports for the requested pod ports");
  }
  const isTolerant = untoleratedTaints(node.spec.taints, spec.tolerations, ['NoExecute']).length === 0;
  return isTolerant ? undefined : failed('TaintToleration', "had taints that the pod didn't tolerate");
}

/** The kubelet's own check of a Pod that came to it past the scheduler. */
export function refusalOf(pod: Pod, node: Node, residents: readonly Pod[]): Failure | undefined {
  const refusal = shortage(pod, node, residents) ?? mismatch(pod, node, residents);
  return refusal && { reason: refusal.reason, message: `Pod was rejected: ${refusal.message}` };
}

/** The kubelet would preempt other Pods to make room for a static one, so a shortage is a failure of that. */
export function staticRefusalOf(pod: Pod, node: Node, staticResidents: readonly Pod[]): Failure | undefined {
  const short = shortage(pod, node, staticResidents);
  if (!short) return refusalOf(pod, node, staticResidents);
  const cause = `no set of running pods found to reclaim resources: [(res: ${short.resource}, q: ${short.missing}), ]`;
  return {
    reason: 'UnexpectedAdmissionError',
    message: `Pod was rejected: Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: ${cause}`,
  };
}
