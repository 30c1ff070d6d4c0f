import * as z from 'zod';
import type { Taint, Toleration } from '../../../kube/api/generated/types.ts';
import { formatTaint, formatToleration, mismatchedFields, tolerationFor } from '../../../kube/api/taints.ts';
import { likelyTypo, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';
import { taintSchema } from './taint-text.ts';

/** Names the toleration that was probably meant for a taint, and the fields in which it misses. */
export function nearToleration(tolerations: readonly Toleration[] | undefined, taint: Taint): string | undefined {
  const meant = tolerations?.find(({ key }) => !key || key === taint.key || likelyTypo(taint.key, [key]));
  const fields = meant ? mismatchedFields(meant, taint) : [];
  if (!meant || fields.length === 0) return undefined;
  return `The toleration ${formatToleration(meant)} differs from the taint in its ${listed(fields)}.`;
}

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
      if (match) return { passed: false, found: `tolerates ${formatTaint(wrong)}, by ${formatToleration(match)}` };
      const nearMiss = nearToleration(spec.tolerations, wrong);
      return { passed: false, found: `has no toleration for ${formatTaint(wrong)}`, nearMiss };
    }),
});
