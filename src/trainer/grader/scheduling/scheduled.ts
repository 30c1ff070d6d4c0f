import * as z from 'zod';
import type { Pod } from '../../../kube/api/generated/types.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { defineProbe } from '../probe.ts';
import { requireTarget, targetFields } from '../target.ts';
import { describePods } from '../workloads/every-pod.ts';
import { newestPodsOf } from '../workloads/pods-of.ts';

function problemOf(pod: Pod, view: ClusterView): string | undefined {
  const { nodeName, schedulerName = 'default-scheduler' } = pod.spec;
  if (!nodeName) return 'has no node';
  if (!view.wasScheduled(pod)) return 'sets nodeName, which goes round the scheduler';
  return schedulerName === 'default-scheduler' ? undefined : `asks for the scheduler ${schedulerName}`;
}

export const scheduled = defineProbe({
  name: 'scheduled',
  summary: 'The scheduler placed a Pod, or every Pod of a workload: none set nodeName.',
  schema: z.strictObject(targetFields),
  wanted: (target) => `${describePods(target)} placed by the scheduler`,
  observe(target, scene) {
    const pods = newestPodsOf(requireTarget(target, scene), scene.view);
    if (pods.length === 0) return { passed: false, found: 'no Pod is running or waiting to' };
    for (const pod of pods) {
      const problem = problemOf(pod, scene.view);
      if (problem) return { passed: false, found: `Pod ${pod.metadata.name} ${problem}` };
    }
    return { passed: true, found: 'placed by the scheduler' };
  },
});
