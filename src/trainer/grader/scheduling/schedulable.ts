import * as z from 'zod';
import type { Node, Pod } from '../../../kube/api/generated/types.ts';
import { formatTaint, tolerationFor, untoleratedTaints } from '../../../kube/api/taints.ts';
import { holdOn, type NodeVerdict, type Suppositions, verdictsFor } from '../../../kube/scheduler/placement.ts';
import type { Objection } from '../../../kube/scheduler/plugin.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, Missing, type Observation, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { requireTarget, targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';
import { podsOf } from '../workloads/pods-of.ts';
import { nearToleration } from './near-toleration.ts';
import { describeObjection } from './objection-text.ts';

/** What a kubelet checks of a Pod that names its node, and so never meets the scheduler. */
const KUBELET_FILTERS = ['NodeName', 'NodeAffinity', 'NodePorts', 'NodeResourcesFit'];

const nodeNames = oneOrMore(z.string()).optional();

const schema = z
  .strictObject({
    ...targetFields,
    on: nodeNames.describe('It could be placed on each of these now.'),
    notOn: nodeNames.describe('It could be placed on none of these now.'),
    confinedTo: nodeNames.describe(
      'Its own rules keep it off all other nodes. Cordons, taints and Pods that the learner added there do not count.',
    ),
  })
  .refine(({ on, notOn, confinedTo }) => on || notOn || confinedTo, 'needs on, notOn or confinedTo');

type Args = z.infer<typeof schema>;

function reasonsAgainst(pod: Pod, { node, objections }: NodeVerdict, { view }: Scene): string[] {
  const inWords = (objection: Objection): string[] => describeObjection(objection, pod).slice(0, 1);
  if (!pod.spec.nodeName || view.wasScheduled(pod)) return objections.flatMap(inWords);
  const evicting = untoleratedTaints(node.spec.taints, pod.spec.tolerations, ['NoExecute']);
  const refusals = objections.filter(({ filter }) => KUBELET_FILTERS.includes(filter)).flatMap(inWords);
  return [...refusals, ...evicting.map((taint) => `the taint ${formatTaint(taint)} would evict it`)];
}

function openNodes(pod: Pod, scene: Scene, suppositions: Suppositions): string[] {
  return verdictsFor(scene.view, pod, suppositions)
    .filter((verdict) => reasonsAgainst(pod, verdict, scene).length === 0)
    .map(({ node }) => node.metadata.name);
}

/** The nodes without what the learner did to close them: new taints, cordons, less room, or deleting them. */
function nodesReopened({ view, start }: Scene): Node[] {
  const present = view.list('nodes').map((node) => {
    const before = start.get('nodes', node.metadata);
    const oldTaints = before?.spec.taints?.map(formatTaint) ?? [];
    const taints = node.spec.taints?.filter((taint) => oldTaints.includes(formatTaint(taint)));
    return { ...node, spec: { ...node.spec, taints, unschedulable: false }, status: (before ?? node).status };
  });
  return [...present, ...start.list('nodes').filter(({ metadata }) => !view.get('nodes', metadata))];
}

function whyNotOn(name: string, pod: Pod, scene: Scene, suppositions: Suppositions): Observation {
  const verdict = verdictsFor(scene.view, pod, suppositions).find(({ node }) => node.metadata.name === name);
  if (!verdict) throw new Missing(`there is no node ${name}`);
  const [taint] = untoleratedTaints(verdict.node.spec.taints, pod.spec.tolerations);
  const found = `could not be placed on ${name}: ${listed(reasonsAgainst(pod, verdict, scene))}`;
  return { passed: false, found, nearMiss: taint && nearToleration(pod.spec.tolerations, taint) };
}

function whyNotConfined({ spec }: Pod, strays: readonly string[], home: readonly string[], { view }: Scene): string {
  if (spec.nodeSelector || spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution) {
    return `Its nodeSelector or required node affinity matches ${listed(strays)} too.`;
  }
  const lack = 'It has no nodeSelector or required node affinity';
  if (spec.affinity?.nodeAffinity) return `${lack}, and a preferred one does not bind.`;
  const taints = home.flatMap((name) => view.get('nodes', { name })?.spec.taints ?? []);
  const isTolerating = taints.some((taint) => tolerationFor(spec.tolerations, taint));
  return isTolerating ? `${lack}, and a toleration only permits.` : `${lack}.`;
}

function observeConfinement(pod: Pod, home: string[], scene: Scene, isOwn: (pod: Pod) => boolean): Observation {
  const nodes = nodesReopened(scene);
  const oldPods = new Set(scene.start.list('pods').map(({ metadata }) => metadata.uid));
  const without = (other: Pod): boolean => isOwn(other) || !oldPods.has(other.metadata.uid);
  const strays = openNodes(pod, scene, { nodes, without }).filter((name) => !home.includes(name));
  if (strays.length === 0) return { passed: true, found: `is confined to ${listed(home)}` };
  const isOpenNow = openNodes(pod, scene, { without: isOwn }).some((name) => strays.includes(name));
  const nearMiss = isOpenNow
    ? whyNotConfined(pod, strays, home, scene)
    : 'Nothing in the Pod itself keeps it away: only a cordon, a new taint, other Pods or the loss of the node.';
  return { passed: false, found: `could also run on ${listed(strays)}`, nearMiss };
}

function observePod(
  pod: Pod,
  { on, notOn, confinedTo }: Args,
  scene: Scene,
  isOwn: (pod: Pod) => boolean,
): Observation {
  const hold = pod.spec.nodeName ? undefined : holdOn(pod);
  if (hold && on) {
    const reason = hold.kind === 'gated' ? `the gate ${listed(hold.gates)}` : `the scheduler ${hold.schedulerName}`;
    return { passed: false, found: `waits for ${reason}` };
  }
  const open = openNodes(pod, scene, { without: isOwn });
  const closed = on?.find((name) => !open.includes(name));
  if (closed) return whyNotOn(closed, pod, scene, { without: isOwn });
  const passed = !notOn?.some((name) => open.includes(name));
  if (passed && confinedTo) return observeConfinement(pod, confinedTo, scene, isOwn);
  return { passed, found: `could be placed on ${open.length > 0 ? listed(open) : 'no node'}` };
}

export const schedulable = defineProbe({
  name: 'schedulable',
  summary: "Where a Pod, or every Pod of a workload, could be placed, by the scheduler's own filters.",
  schema,
  wanted: ({ on, notOn, confinedTo, ...target }) =>
    `${describePods(target)} ${clauses(
      on && `able to run on ${listed(on)}`,
      notOn && `unable to run on ${listed(notOn, 'or')}`,
      confinedTo && `unable to run on any node but ${listed(confinedTo)}`,
    )}`,
  observe(args, scene) {
    const own = new Set(podsOf(requireTarget(args, scene), scene.view));
    return observeEveryPod(args, scene, (pod) => observePod(pod, args, scene, (other) => own.has(other)));
  },
});
