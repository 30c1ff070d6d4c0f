import type { DaemonSet, Node, PodSpec, Toleration } from '../../api/generated/types.ts';
import { NODE_TAINTS, untoleratedTaints } from '../../api/taints.ts';
import { selectsNode } from '../../scheduler/node-selection.ts';

export interface DaemonFit {
  /** Whether the node should get a Pod, where it has none. */
  shouldRun: boolean;
  /** Whether a Pod that is there already may stay. */
  mayStay: boolean;
}

/** The template's tolerations, and those that let a daemon run on a node that is cordoned or in trouble. */
export function daemonTolerations({ tolerations = [], hostNetwork }: PodSpec): Toleration[] {
  const { notReady, unreachable, diskPressure, memoryPressure, pidPressure, unschedulable } = NODE_TAINTS;
  const barring: string[] = [diskPressure, memoryPressure, pidPressure, unschedulable];
  if (hostNetwork) barring.push(NODE_TAINTS.networkUnavailable);
  const added = [
    ...[notReady, unreachable].map((key) => ({ key, operator: 'Exists', effect: 'NoExecute' })),
    ...barring.map((key) => ({ key, operator: 'Exists', effect: 'NoSchedule' })),
  ];
  const own = tolerations.map((toleration) => {
    const { key, operator, effect, value } = toleration;
    const twin = added.find((each) => each.key === key && each.operator === operator && each.effect === effect);
    return twin && value === undefined ? twin : toleration;
  });
  return [...own, ...added.filter((each) => !own.includes(each))];
}

export function daemonFitOn(daemonSet: DaemonSet, node: Node): DaemonFit {
  const { spec } = daemonSet.spec.template;
  const isNamed = !spec.nodeName || spec.nodeName === node.metadata.name;
  if (!isNamed || !selectsNode(spec, node)) return { shouldRun: false, mayStay: false };
  const untolerated = untoleratedTaints(node.spec.taints, daemonTolerations(spec));
  return { shouldRun: untolerated.length === 0, mayStay: untolerated.every(({ effect }) => effect !== 'NoExecute') };
}
