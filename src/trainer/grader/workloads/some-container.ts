import * as z from 'zod';
import type { Container, Pod } from '../../../kube/api/generated/types.ts';
import { allContainers } from '../../../kube/api/pods.ts';
import type { Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { requireTarget, type Target, targetFields } from '../target.ts';
import { describePods } from './every-pod.ts';
import { troubleOf } from './pod-trouble.ts';
import { newestPodsOf } from './pods-of.ts';

/** The fields by which a check names a container. */
export const containerFields = {
  ...targetFields,
  name: z.string().optional().describe('Any one of its containers will do, where this is absent.'),
};

type ContainerTarget = Target & { name?: string | undefined };
type Inspection = (pod: Pod, container: Container) => string[];

export function describeContainer({ name, ...target }: ContainerTarget): string {
  return `${name ? `container ${name}` : 'a container'} of ${describePods(target)}`;
}

/** What is wrong with the log of a container's latest run: a clause for each text that it lacks. */
export function logProblems(pod: Pod, name: string, parts: readonly string[], { world }: Scene): string[] {
  if (parts.length === 0) return [];
  const [latest] = world.agent
    .containersOn(pod.spec.nodeName ?? '')
    .filter((run) => run.pod.metadata.uid === pod.metadata.uid && run.name === name)
    .sort((a, b) => b.attempt - a.attempt);
  const log = (latest?.log.read().lines ?? []).map(({ text }) => text).join('');
  return parts.filter((part) => !log.includes(part)).map((part) => `the log of ${name} lacks ${JSON.stringify(part)}`);
}

/** Nothing where the named container, or else any one, has no problems. */
export function containerProblem(pod: Pod, name: string | undefined, inspect: Inspection): string | undefined {
  const candidates = allContainers(pod.spec).filter((container) => container.name === (name ?? container.name));
  // The main containers come last, and are the more likely to be meant.
  const attempts = candidates.toReversed().map((container) => inspect(pod, container));
  if (attempts.some(({ length }) => length === 0)) return undefined;
  return `in Pod ${pod.metadata.name}, ${attempts[0]?.join('; ') ?? `there is no container ${name}`}`;
}

/** Holds where each present Pod has a container in which `inspect` finds no problems. */
export function observeContainer(target: ContainerTarget, scene: Scene, inspect: Inspection): Observation {
  const pods = newestPodsOf(requireTarget(target, scene), scene.view);
  if (pods.length === 0) return { passed: false, found: 'no Pod is running' };
  for (const pod of pods) {
    const found = containerProblem(pod, target.name, inspect);
    if (!found) continue;
    const trouble = troubleOf(pod, scene);
    const nearMiss = trouble && `The Pod ${trouble.found}. ${trouble.nearMiss ?? ''}`.trim();
    return { passed: false, found, nearMiss };
  }
  return { passed: true, found: 'the container has all that is wanted' };
}
