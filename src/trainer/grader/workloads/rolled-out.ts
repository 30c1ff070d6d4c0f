import * as z from 'zod';
import type { DaemonSet, Deployment, StatefulSet } from '../../../kube/api/generated/types.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';

type Workload = Deployment | StatefulSet | DaemonSet;

const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

function countsOf(workload: Workload): Record<'desired' | 'present' | 'updated' | 'available', number | undefined> {
  if (workload.kind === 'DaemonSet') {
    const { status } = workload as DaemonSet;
    return {
      desired: status.desiredNumberScheduled,
      present: status.currentNumberScheduled,
      updated: status.updatedNumberScheduled,
      available: status.numberAvailable,
    };
  }
  const { spec, status } = workload as Deployment | StatefulSet;
  const { replicas: present, updatedReplicas: updated, availableReplicas: available } = status;
  return { desired: spec.replicas, present, updated, available };
}

export const rolledOut = defineProbe({
  name: 'rolledOut',
  summary: 'A Deployment, StatefulSet or DaemonSet has Pods, all from its present template, and all available.',
  schema: z.strictObject(targetFields),
  wanted: (target) => `a finished rollout of ${describeTarget(target)}`,
  observe(target, scene) {
    const workload = requireTarget(target, scene) as Workload;
    const { kind, metadata, spec, status } = workload;
    if (!KINDS.includes(kind)) throw new Error(`a ${kind} has no rollout`);
    if (status.observedGeneration !== metadata.generation) {
      return { passed: false, found: 'no controller has acted on it' };
    }
    const counts = countsOf(workload);
    return {
      passed: Boolean(counts.desired) && Object.values(counts).every((count) => count === counts.desired),
      found: Object.entries(counts)
        .map(([name, count = 0]) => `${count} ${name}`)
        .join(', '),
      nearMiss: 'paused' in spec && spec.paused ? 'The rollout is paused.' : undefined,
    };
  },
});
