import * as z from 'zod';
import type { Deployment } from '../../../kube/api/generated/types.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';

export const rolledOut = defineProbe({
  name: 'rolledOut',
  summary: 'A Deployment has Pods, all from its present template, and all available.',
  schema: z.strictObject(targetFields),
  wanted: (target) => `a finished rollout of ${describeTarget(target)}`,
  observe(target, scene) {
    const object = requireTarget(target, scene);
    if (object.kind !== 'Deployment') throw new Error('rolledOut is for Deployments');
    const { metadata, spec, status } = object as Deployment;
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0, observedGeneration } = status;
    if (observedGeneration !== metadata.generation) return { passed: false, found: 'no controller has acted on it' };
    return {
      passed: replicas > 0 && [replicas, updatedReplicas, availableReplicas].every((each) => each === spec.replicas),
      found: `${spec.replicas} desired, ${replicas} present, ${updatedReplicas} updated, ${availableReplicas} available`,
      nearMiss: spec.paused ? 'The rollout is paused.' : undefined,
    };
  },
});
