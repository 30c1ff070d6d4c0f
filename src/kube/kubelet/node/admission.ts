import { sumOf } from '../../../base/sums.ts';
import type { Node, Pod } from '../../api/generated/types.ts';
import { untoleratedTaints } from '../../api/taints.ts';
import { amountOf, demandsOf, hostPortsOf } from '../../scheduler/demands.ts';
import { clashes } from '../../scheduler/filters/host-ports.ts';
import { selectsNode } from '../../scheduler/node-selection.ts';
import type { Failure } from '../pod/sandbox.ts';

function shortage(pod: Pod, node: Node, residents: readonly Pod[]): Failure | undefined {
  const taken = residents.map((resident) => demandsOf(resident).requests);
  for (const [resource, requested] of [['pods', 1] as const, ...demandsOf(pod).requests]) {
    const used = resource === 'pods' ? taken.length : sumOf(taken, (each) => each.get(resource));
    const capacity = amountOf(resource, node.status.allocatable?.[resource]);
    if (requested === 0 || used + requested <= capacity) continue;
    const figures = `requested: ${requested}, used: ${used}, capacity: ${capacity}`;
    return { reason: `OutOf${resource}`, message: `Node didn't have enough resource: ${resource}, ${figures}` };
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
  return refusal && { ...refusal, message: `Pod was rejected: ${refusal.message}` };
}
