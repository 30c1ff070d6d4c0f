import type { ControllerContext } from '../api/controller.ts';
import type { Pod } from '../api/generated/types.ts';
import { setPodCondition } from '../api/pods.ts';

/** Says on a Pod why the cluster is about to delete it. */
export function markDisrupted({ client, clock }: ControllerContext, pod: Pod, reason: string, message: string): Pod {
  const condition = {
    type: 'DisruptionTarget',
    status: 'True',
    reason,
    message,
    observedGeneration: pod.metadata.generation,
  };
  return client.modifyStatus('pods', pod, (copy) => setPodCondition(copy, condition, clock.timestamp()));
}
