import * as z from 'zod';
import { isBeingDeleted } from '../../../kube/api/objects.ts';
import { listed } from '../../wording.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, findTarget, targetFields } from '../target.ts';

export const absent = defineProbe({
  name: 'absent',
  summary: 'An object does not exist.',
  schema: z.strictObject(targetFields),
  wanted: (target) => `no ${describeTarget(target)}`,
  observe(target, { view }) {
    const object = findTarget(target, view);
    if (!object) return { passed: true, found: `there is no ${describeTarget(target)}` };
    const finalizers = isBeingDeleted(object) ? object.metadata.finalizers : undefined;
    const nearMiss = finalizers && `It is being deleted, but waits for ${listed(finalizers)}.`;
    return { passed: false, found: 'it still exists', nearMiss };
  },
});
