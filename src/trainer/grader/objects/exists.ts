import * as z from 'zod';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';

export const exists = defineProbe({
  name: 'exists',
  summary: 'An object exists, and is not being deleted.',
  schema: z.strictObject(targetFields),
  wanted: describeTarget,
  observe(target, scene) {
    requireTarget(target, scene);
    return { passed: true, found: `${describeTarget(target)} exists` };
  },
});
