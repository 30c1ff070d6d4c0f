import { groupedBy } from '../../../base/groups.ts';
import { capitalized } from '../../../base/text.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { conditionOf, hasCondition } from '../../../kube/api/objects.ts';
import { allContainerStatuses, isPodReady } from '../../../kube/api/pods.ts';
import { verdictsFor } from '../../../kube/scheduler/placement.ts';
import { listed } from '../../wording.ts';
import type { Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeObjection } from '../scheduling/objection-text.ts';

/** `found` follows the Pod's name. */
export type Trouble = Omit<Observation, 'passed'>;

/** A sentence for each reason, with the nodes that it rules out. Empty where one of them would take the Pod. */
function whyNoNode(pod: Pod, { view }: Scene, only: readonly string[] | undefined): string {
  const verdicts = verdictsFor(view, pod).filter(({ node }) => only?.includes(node.metadata.name) ?? true);
  if (verdicts.some(({ objections }) => objections.length === 0)) return '';
  const byReason = groupedBy(
    verdicts,
    ({ objections }) => objections.flatMap((each) => describeObjection(each, pod))[0],
  );
  const sentences = [...byReason].map(([reason, group]) => {
    const names = group.map(({ node }) => node.metadata.name);
    return `Not on ${listed(names, 'or')}: ${reason}.`;
  });
  return sentences.join(' ');
}

/** A learner can write a Pod's status, so its kubelet must say the same. One that has gone silent says nothing. */
export function isReallyReady(pod: Pod, { view, world }: Scene): boolean {
  const node = view.get('nodes', { name: pod.spec.nodeName ?? '' });
  if (!node || conditionOf(node.status, 'Ready')?.status === 'Unknown') return false;
  const reports = [pod.status, world.agent.statusOf(pod)];
  return reports.every((status) => status?.phase === 'Running' && hasCondition(status, 'Ready'));
}

/**
 * Why a Pod is not running and ready; nothing where it is.
 * @param nodes Where it is meant to run. Why it cannot run elsewhere is of no interest.
 */
export function troubleOf(pod: Pod, scene: Scene, nodes?: readonly string[]): Trouble | undefined {
  const { spec, status } = pod;
  if (!spec.nodeName) {
    return { found: 'is Pending', nearMiss: whyNoNode(pod, scene, nodes) || 'No scheduler has given it a node.' };
  }
  if (isReallyReady(pod, scene)) return undefined;
  const finding = scene.world.agent.explain(pod).find(({ reason }) => reason !== 'Restarted');
  const nearMiss = finding && capitalized(finding.explanation.replace(/\.?\n/g, '. '));
  if (isPodReady(pod)) return { found: 'is not ready, although its status says so', nearMiss };
  const waiting = allContainerStatuses(status).find(({ state }) => state?.waiting)?.state?.waiting?.reason;
  if (waiting === 'PodInitializing') return { found: 'still waits for an init container to end', nearMiss };
  if (waiting) return { found: `is not running (${waiting})`, nearMiss };
  if (status.phase === 'Running') return { found: 'is running, but not ready', nearMiss };
  return { found: status.phase === 'Pending' ? 'is Pending' : `has ended as ${status.phase}`, nearMiss };
}

/** The first of the Pods that is not running and ready, and why. */
export function firstTrouble(pods: readonly Pod[], scene: Scene): Trouble | undefined {
  for (const pod of pods) {
    const trouble = troubleOf(pod, scene);
    if (trouble) return { ...trouble, found: `Pod ${pod.metadata.name} ${trouble.found}` };
  }
  return undefined;
}
