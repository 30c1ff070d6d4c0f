import * as z from 'zod';
import { counted } from '../../../base/text.ts';
import type { Deployment, Pod } from '../../../kube/api/generated/types.ts';
import { conditionOf, type KubeObject } from '../../../kube/api/objects.ts';
import { lastingContainers } from '../../../kube/api/pods.ts';
import { clauses, listed } from '../../wording.ts';
import { canonicalImage } from '../objects/meaning.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { type Trouble, troubleOf } from './pod-trouble.ts';
import { isPaused, isPod, newestPodsOf } from './pods-of.ts';

const schema = z.strictObject({
  ...targetFields,
  replicas: z.int().positive().optional().describe('Exactly so many Pods. At least one, where it is absent.'),
  image: z.string().optional(),
  on: oneOrMore(z.string()).optional().describe('Each Pod is on one of these nodes.'),
  notOn: oneOrMore(z.string()).optional(),
  onEach: oneOrMore(z.string()).optional().describe('Each of these nodes has a Pod.'),
  nodes: z.int().positive().optional().describe('The Pods are spread over at least so many nodes.'),
});

type Args = z.infer<typeof schema>;

function problemOf(pod: Pod, { image, on, notOn }: Args, scene: Scene): Trouble | undefined {
  const images = lastingContainers(pod.spec).map((container) => container.image ?? '');
  if (image && !images.map(canonicalImage).includes(canonicalImage(image))) {
    return { found: `has the image ${listed(images)}` };
  }
  const node = pod.spec.nodeName ?? '';
  const isMisplaced = (on && !on.includes(node)) || notOn?.includes(node);
  return troubleOf(pod, scene, on) ?? (isMisplaced ? { found: `runs on ${node}` } : undefined);
}

/** A ReplicaSet that may not create its Pods says why, and so does its Deployment. */
function whyNoPods(workload: KubeObject): string | undefined {
  if (workload.kind !== 'Deployment') return undefined;
  const { spec, status } = workload as Deployment;
  if (spec.replicas === 0) return 'It is scaled to 0.';
  const refusal = conditionOf(status, 'ReplicaFailure')?.message;
  return refusal && `The API server refuses them: ${refusal}.`;
}

export const running = defineProbe({
  name: 'running',
  summary: 'A Pod, or every Pod of a workload, is running and ready.',
  schema,
  wanted: ({ replicas, image, on, notOn, onEach, nodes, ...target }) =>
    clauses(
      `${replicas ? `${counted(replicas, 'Pod')} of ` : ''}${describeTarget(target)} running and ready`,
      image && `with the image ${image}`,
      on && `on ${listed(on, 'or')}`,
      notOn && `not on ${listed(notOn, 'or')}`,
      onEach && `with a Pod on ${listed(onEach)}`,
      nodes !== undefined && `on at least ${counted(nodes, 'node')}`,
    ),
  observe(args, scene) {
    const object = requireTarget(args, scene);
    const pods = isPod(object) ? [object] : newestPodsOf(object, scene.view);
    if (pods.length === 0) return { passed: false, found: 'it has no Pods', nearMiss: whyNoPods(object) };
    for (const pod of pods) {
      const problem = problemOf(pod, args, scene);
      if (!problem) continue;
      const nearMiss = isPaused(object) ? 'The rollout is paused.' : problem.nearMiss;
      return { passed: false, found: `Pod ${pod.metadata.name} ${problem.found}`, nearMiss };
    }
    const used = [...new Set(pods.map(({ spec }) => spec.nodeName ?? ''))].sort();
    const bare = (args.onEach ?? []).filter((node) => !used.includes(node));
    if (bare.length > 0) return { passed: false, found: `it has no Pod on ${listed(bare, 'or')}` };
    const passed = pods.length === (args.replicas ?? pods.length) && used.length >= (args.nodes ?? 1);
    return { passed, found: `it has ${counted(pods.length, 'Pod')}, on ${listed(used)}`, nearMiss: whyNoPods(object) };
  },
});
