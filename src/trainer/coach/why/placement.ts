import type { Pod } from '../../../kube/api/generated/types.ts';
import { formatTaint, untoleratedTaints } from '../../../kube/api/taints.ts';
import type { NodeVerdict } from '../../../kube/scheduler/placement.ts';
import { describeObjection } from '../../grader/scheduling/objection-text.ts';
import { indented } from './subject.ts';

function linesOf({ node, objections }: NodeVerdict, pod: Pod): string[] {
  const { name } = node.metadata;
  if (objections.length === 0) {
    const avoided = untoleratedTaints(node.spec.taints, pod.spec.tolerations, ['PreferNoSchedule']);
    const reservations = avoided.map((taint) => `but taint ${formatTaint(taint)} counts against it`);
    return [`✓ ${name} fits`, ...indented(reservations, 2)];
  }
  const reasons = objections.flatMap((objection) => {
    const [reason = '', ...details] = describeObjection(objection, pod);
    return [reason, ...indented(details)];
  });
  return [`✗ ${name}`, ...indented(reasons, 2)];
}

/** The scheduler's verdict on a Pod, node by node. */
export function describeVerdicts(verdicts: readonly NodeVerdict[], pod: Pod): string[] {
  return verdicts.flatMap((verdict) => linesOf(verdict, pod));
}
