import * as z from 'zod';
import { counted } from '../../../base/text.ts';
import type { DaemonSet, Deployment, StatefulSet } from '../../../kube/api/generated/types.ts';
import { defineProbe } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { firstTrouble, isReallyReady } from './pod-trouble.ts';
import { isPaused, newestPodsOf } from './pods-of.ts';

type Workload = Deployment | StatefulSet | DaemonSet;

const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

type Counts = Record<'desired' | 'present' | 'updated' | 'available', number | undefined>;

function countsOf(workload: Workload): Counts {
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

function describeCounts({ desired = 0, present = 0, updated = 0, available = 0 }: Counts): string {
  if (desired === 0) return 'it asks for no Pods';
  if (present > updated) return `it still has ${counted(present - updated, 'Pod')} from an older template`;
  if (present !== desired) return `it has ${counted(present, 'Pod')}, and asks for ${desired}`;
  return `it has ${available} of ${counted(desired, 'Pod')} available`;
}

export const rolledOut = defineProbe({
  name: 'rolledOut',
  summary: 'A Deployment, StatefulSet or DaemonSet has Pods, all from its present template, and all available.',
  schema: z.strictObject(targetFields),
  wanted: (target) => `a finished rollout of ${describeTarget(target)}`,
  observe(target, scene) {
    const workload = requireTarget(target, scene) as Workload;
    const { kind, metadata, status } = workload;
    if (!KINDS.includes(kind)) throw new Error(`a ${kind} has no rollout`);
    if (status.observedGeneration !== metadata.generation) {
      return { passed: false, found: 'no controller has acted on it' };
    }
    const pods = newestPodsOf(workload, scene.view);
    // The controller counts by the Pods' status, which may be forged.
    const stated = countsOf(workload);
    const ready = pods.filter((pod) => isReallyReady(pod, scene)).length;
    const counts = { ...stated, available: Math.min(stated.available ?? 0, ready) };
    const passed = Boolean(counts.desired) && Object.values(counts).every((count) => count === counts.desired);
    const found = describeCounts(counts);
    if (passed) return { passed, found };
    if (isPaused(workload)) return { passed, found, nearMiss: 'The rollout is paused.' };
    const trouble = firstTrouble(pods, scene);
    return { passed, found, nearMiss: trouble && `${trouble.found}. ${trouble.nearMiss ?? ''}`.trim() };
  },
});
