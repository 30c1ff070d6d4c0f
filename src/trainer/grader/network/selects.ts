import * as z from 'zod';
import { formatLabels, hasLabels } from '../../../base/labels.ts';
import type { Service } from '../../../kube/api/generated/types.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';

export const selects = defineProbe({
  name: 'selects',
  summary: "A Service's selector takes in every Pod of a workload, also those that it creates later.",
  schema: z.strictObject({
    ...targetFields,
    of: z.string().regex(/^(svc|services?)\/\S+$/, 'must be a Service, such as service/web'),
    pods: targetFields.of.describe("A Pod or a workload in the Service's namespace, as KIND/NAME."),
  }),
  wanted: ({ pods, ...target }) => `${describeTarget(target)} selecting ${describePods({ ...target, of: pods })}`,
  observe({ pods, ...target }, scene) {
    const { selector } = (requireTarget(target, scene) as Service).spec;
    if (!selector) return { passed: false, found: 'it has no selector' };
    return observeEveryPod({ ...target, of: pods }, scene, ({ metadata }) => {
      const passed = hasLabels(selector, metadata.labels);
      return { passed, found: `${passed ? 'fits' : 'does not fit'} the selector ${formatLabels(selector)}` };
    });
  },
});
