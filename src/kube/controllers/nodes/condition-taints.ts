import type { Node, Taint } from '../../api/generated/types.ts';
import { conditionOf } from '../../api/objects.ts';
import { isSameTaint, NODE_TAINTS } from '../../api/taints.ts';

export interface Circumstances {
  mayEvict: boolean;
  /** Whether this is the periodic round of checks, and not the answer to a change. */
  isRound: boolean;
}

const CONDITION_TAINTS = [
  { type: 'Ready', status: 'False', key: NODE_TAINTS.notReady },
  { type: 'Ready', status: 'Unknown', key: NODE_TAINTS.unreachable },
  { type: 'MemoryPressure', status: 'True', key: NODE_TAINTS.memoryPressure },
  { type: 'DiskPressure', status: 'True', key: NODE_TAINTS.diskPressure },
  { type: 'PIDPressure', status: 'True', key: NODE_TAINTS.pidPressure },
  { type: 'NetworkUnavailable', status: 'True', key: NODE_TAINTS.networkUnavailable },
];

/** Each taint that the controller manages, and whether the node should have it. */
function rulingsFor(node: Node, mayEvict: boolean): { taint: Taint; due: boolean }[] {
  const holding = CONDITION_TAINTS.map(({ type, status, key }) => ({
    type,
    key,
    due: conditionOf(node.status, type)?.status === status,
  }));
  return [
    ...holding.map(({ key, due }) => ({ taint: { key, effect: 'NoSchedule' }, due })),
    { taint: { key: NODE_TAINTS.unschedulable, effect: 'NoSchedule' }, due: node.spec.unschedulable ?? false },
    ...holding
      .filter(({ type }) => type === 'Ready')
      .map(({ key, due }) => ({ taint: { key, effect: 'NoExecute' }, due: due && mayEvict })),
  ];
}

/** A NoExecute taint of the controller's that somebody set by hand. It lasts until the next round of checks. */
export function isImitation({ key, effect, timeAdded }: Taint): boolean {
  return effect === 'NoExecute' && !timeAdded && (key === NODE_TAINTS.notReady || key === NODE_TAINTS.unreachable);
}

/** The node's taints, with those that follow from its conditions and from a cordon put right. */
export function taintsDue(node: Node, { mayEvict, isRound }: Circumstances, timeAdded: string): Taint[] | undefined {
  let taints = node.spec.taints ?? [];
  for (const { taint, due } of rulingsFor(node, mayEvict)) {
    if (!due) taints = taints.filter((each) => !isSameTaint(each, taint) || (isImitation(each) && !isRound));
    else if (!taints.some((each) => isSameTaint(each, taint))) taints = [...taints, { ...taint, timeAdded }];
  }
  return taints.length > 0 ? taints : undefined;
}
