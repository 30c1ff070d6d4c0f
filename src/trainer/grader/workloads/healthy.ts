import * as z from 'zod';
import { defineProbe } from '../probe.ts';
import { requireTarget, targetFields } from '../target.ts';
import { describePods } from './every-pod.ts';
import { newestPodsOf } from './pods-of.ts';

export const healthy = defineProbe({
  name: 'healthy',
  summary: 'The Pods are ready and will stay so: no probe is failing, not even one that has yet to restart them.',
  schema: z.strictObject(targetFields),
  wanted: (target) => `${describePods(target)} ready, with no failing probe`,
  observe(target, scene) {
    const pods = newestPodsOf(requireTarget(target, scene), scene.view);
    if (pods.length === 0) return { passed: false, found: 'no Pod is running' };
    for (const pod of pods) {
      const { name } = pod.metadata;
      if (!pod.spec.nodeName) return { passed: false, found: `Pod ${name} has no node` };
      const trouble = scene.world.agent.explain(pod).find(({ reason }) => reason !== 'Restarted');
      if (trouble)
        return {
          passed: false,
          found: `Pod ${name} is not healthy`,
          nearMiss: trouble.explanation,
        };
    }
    return { passed: true, found: 'every Pod is healthy' };
  },
});
