import type { NodeCondition, PersistentVolumeClaimCondition } from '../../../kube/api/generated/types.ts';
import { type Lines, longTime } from './layout.ts';

type Condition = NodeCondition & PersistentVolumeClaimCondition;

const HEADINGS = { lastHeartbeatTime: 'LastHeartbeatTime', lastProbeTime: 'LastProbeTime' };

/** @param seen The field that says when a condition of this kind was last looked at. */
export function timedConditionLines(conditions: readonly Condition[] | undefined, seen: keyof typeof HEADINGS): Lines {
  if (!conditions?.length) return [];
  const headings = ['Type', 'Status', HEADINGS[seen], 'LastTransitionTime', 'Reason', 'Message'];
  const rows = conditions.map((condition) => {
    const { type, status, lastTransitionTime, reason, message } = condition;
    return [type, status, longTime(condition[seen]), longTime(lastTransitionTime), reason, message].join(' \t');
  });
  return [headings.join('\t'), '----\t------\t-----------------\t------------------\t------\t-------', ...rows];
}
