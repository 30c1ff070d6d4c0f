import * as z from 'zod';
import { formatTaint, tolerationFor } from '../../../kube/api/taints.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';
import { describeToleration, nearToleration } from './near-toleration.ts';
import { taintSchema } from './taint-text.ts';

export const tolerates = defineProbe({
  name: 'tolerates',
  summary: 'A Pod, or every Pod of a workload, tolerates some taints or, with `is: false`, none of them.',
  schema: z.strictObject({ ...targetFields, taint: oneOrMore(taintSchema), is: z.boolean().default(true) }),
  wanted: (args) =>
    `${describePods(args)} ${args.is ? '' : 'not '}tolerating ${listed(args.taint.map(formatTaint), args.is ? 'and' : 'or')}`,
  observe: (args, scene) =>
    observeEveryPod(args, scene, ({ spec }) => {
      const wrong = args.taint.find((taint) => Boolean(tolerationFor(spec.tolerations, taint)) !== args.is);
      if (!wrong) return { passed: true, found: args.is ? 'tolerates it' : 'does not tolerate it' };
      const match = tolerationFor(spec.tolerations, wrong);
      if (match)
        return {
          passed: false,
          found: `tolerates ${formatTaint(wrong)}, by its ${describeToleration(match)}`,
        };
      const nearMiss = nearToleration(spec.tolerations, wrong);
      return { passed: false, found: `has no toleration for ${formatTaint(wrong)}`, nearMiss };
    }),
});
