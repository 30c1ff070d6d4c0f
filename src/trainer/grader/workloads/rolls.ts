import * as z from 'zod';
import { counted } from '../../../base/text.ts';
import type { Deployment } from '../../../kube/api/generated/types.ts';
import { isRolling, maxSurgeOf, maxUnavailableOf } from '../../../kube/controllers/deployment/arithmetic.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';

function describePace(unavailable: number, surge: number): string {
  return `at most ${counted(unavailable, 'Pod')} unavailable and ${surge} extra`;
}

export const rolls = defineProbe({
  name: 'rolls',
  summary: "A Deployment's rolling updates stay within these numbers of Pods, be its bounds numbers or percentages.",
  schema: z.strictObject({ ...targetFields, unavailable: z.int().nonnegative(), surge: z.int().nonnegative() }),
  wanted: ({ unavailable, surge, ...target }) =>
    `rolling updates of ${describeTarget(target)} with ${describePace(unavailable, surge)}`,
  observe(args, scene) {
    const deployment = requireTarget(args, scene) as Deployment;
    if (!isRolling(deployment)) return { passed: false, found: `its strategy is ${deployment.spec.strategy?.type}` };
    const [unavailable, surge] = [maxUnavailableOf(deployment), maxSurgeOf(deployment)];
    return {
      passed: unavailable <= args.unavailable && surge <= args.surge,
      found: `it allows ${describePace(unavailable, surge)}`,
    };
  },
});
