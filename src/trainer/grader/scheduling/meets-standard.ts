import * as z from 'zod';
import { LEVELS, violationsOf } from '../../../kube/apiserver/admission/pod-security/policy.ts';
import { defineProbe } from '../probe.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';

export const meetsStandard = defineProbe({
  name: 'meetsStandard',
  summary: 'A Pod, or every Pod of a workload, meets a Pod Security Standard, whatever its namespace enforces.',
  schema: z.strictObject({ ...targetFields, level: z.enum(['baseline', 'restricted']) }),
  wanted: (args) => `${describePods(args)} meeting the ${args.level} standard`,
  observe: ({ level, ...target }, scene) =>
    observeEveryPod(target, scene, ({ spec }) => {
      const violations = violationsOf(spec, { name: level, strictness: LEVELS.indexOf(level) });
      const faults = violations.map(({ reason, detail }) => detail || reason).join('; ');
      return { passed: violations.length === 0, found: faults ? `violates it: ${faults}` : 'meets it' };
    }),
});
