import * as z from 'zod';
import { formatTaint, tolerationFor } from '../../../kube/api/taints.ts';
import { forecastEviction } from '../../../kube/controllers/nodes/eviction-forecast.ts';
import { defineProbe } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';
import { describeToleration, nearToleration } from './near-toleration.ts';
import { taintSchema } from './taint-text.ts';

function fate(after: number | 'never'): string {
  if (after === 'never') return 'never evicted';
  return after === 0 ? 'evicted at once' : `evicted after ${after} seconds`;
}

export const evicted = defineProbe({
  name: 'evicted',
  summary: 'Were its node to get a NoExecute taint, a Pod, or every Pod of a workload, would stay just so long.',
  schema: z.strictObject({
    ...targetFields,
    taint: taintSchema.refine(({ effect }) => effect === 'NoExecute', 'only NoExecute evicts'),
    after: z.union([z.int().nonnegative(), z.literal('never')]).describe('Seconds, or `never`.'),
  }),
  wanted: (args) => `${describePods(args)} ${fate(args.after)} by the taint ${formatTaint(args.taint)}`,
  observe({ taint, after, ...target }, scene) {
    const [anyNode] = scene.start.list('nodes');
    if (!anyNode) throw new Error('the cluster has no nodes');
    const node = { ...anyNode, spec: { taints: [taint] } };
    return observeEveryPod(target, scene, (pod) => {
      const seconds = forecastEviction(pod, node, scene.now)?.seconds ?? 'never';
      const deciding = tolerationFor(pod.spec.tolerations, taint);
      return {
        passed: seconds === after,
        found: seconds === 'never' ? 'would never be evicted' : `would be ${fate(seconds)}`,
        nearMiss: deciding
          ? `The first toleration that matches decides, and that is the ${describeToleration(deciding)}.`
          : nearToleration(pod.spec.tolerations, taint),
      };
    });
  },
});
