import * as z from 'zod';
import { counted } from '../../../base/text.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { conditionOf } from '../../../kube/api/objects.ts';
import { allContainerStatuses, isPodReady, lastingContainers } from '../../../kube/api/pods.ts';
import { clauses, listed } from '../../wording.ts';
import { canonicalImage } from '../objects/meaning.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { activePodsOf, isPod } from './pods-of.ts';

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

function whyNotRunning({ spec, status }: Pod): string {
  const scheduling = conditionOf(status, 'PodScheduled')?.message;
  if (!spec.nodeName)
    return `is Pending${scheduling ? `: ${scheduling.replace(/\.? (no new|preemption).*|\.$/, '')}` : ''}`;
  const statuses = allContainerStatuses(status);
  const waiting = statuses.find(({ state }) => state?.waiting)?.state?.waiting?.reason;
  if (waiting) return `is not running: ${waiting}`;
  return status.phase === 'Running' ? 'is running, but not ready' : `is ${status.phase}`;
}

function problemOf(pod: Pod, { image, on, notOn }: Args): string | undefined {
  const images = lastingContainers(pod.spec).map((container) => container.image ?? '');
  if (image && !images.map(canonicalImage).includes(canonicalImage(image))) return `has the image ${listed(images)}`;
  if (!pod.spec.nodeName || pod.status.phase !== 'Running' || !isPodReady(pod)) return whyNotRunning(pod);
  const node = pod.spec.nodeName ?? '';
  return (on && !on.includes(node)) || notOn?.includes(node) ? `runs on ${node}` : undefined;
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
    const pods = isPod(object) ? [object] : activePodsOf(object, scene.view);
    if (pods.length === 0) return { passed: false, found: 'it has no Pods' };
    for (const pod of pods) {
      const problem = problemOf(pod, args);
      if (problem) return { passed: false, found: `Pod ${pod.metadata.name} ${problem}` };
    }
    const used = [...new Set(pods.map(({ spec }) => spec.nodeName ?? ''))].sort();
    const passed =
      pods.length === (args.replicas ?? pods.length) &&
      used.length >= (args.nodes ?? 1) &&
      (args.onEach ?? []).every((node) => used.includes(node));
    return { passed, found: `${counted(pods.length, 'Pod')} running on ${listed(used)}` };
  },
});
