import type { Node } from '../../../api/generated/types.ts';
import { isSameTaint, NODE_TAINTS } from '../../../api/taints.ts';
import type { AdmissionPlugin } from '../../call.ts';

/** Keeps Pods off a new node until the node controller has seen that it is ready. */
export const taintNodesByCondition: AdmissionPlugin<Node> = {
  resources: ['nodes'],
  operations: ['create'],
  mutate({ object: { spec } }): void {
    const notReady = { key: NODE_TAINTS.notReady, effect: 'NoSchedule' };
    if (!spec.taints?.some((taint) => isSameTaint(taint, notReady))) spec.taints = [...(spec.taints ?? []), notReady];
  },
};
