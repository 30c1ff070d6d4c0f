import { SECOND } from '../../../base/clock.ts';
import { formatDuration } from '../../../base/duration.ts';
import type { Node, Pod } from '../../../kube/api/generated/types.ts';
import type { Finding } from '../../../kube/api/node-agent.ts';
import { hasCondition, isBeingDeleted } from '../../../kube/api/objects.ts';
import { isMirrorPod, isPodReady } from '../../../kube/api/pods.ts';
import { formatTaint, formatToleration } from '../../../kube/api/taints.ts';
import { holdOn, verdictsFor } from '../../../kube/scheduler/placement.ts';
import { podStatusText } from '../../../programs/kubectl/printers/columns/pods.ts';
import { listed } from '../../wording.ts';
import { countdownOf } from '../evictions.ts';
import { isSystemPod } from '../map/cluster-map.ts';
import type { WorldView } from '../tool.ts';
import { describeVerdicts } from './placement.ts';
import { findObject, indented, namesOf, type Subject } from './subject.ts';

/** What follows `is` or `are`: `Running on worker-1`. */
export function stateOf(pod: Pod): string {
  const status = podStatusText(pod);
  const place = pod.spec.nodeName ? ` on ${pod.spec.nodeName}` : '';
  return `${status}${place}${status === 'Running' && !isPodReady(pod) ? ', but not ready' : ''}`;
}

function whyUnplaced(pod: Pod, fitsSomewhere: boolean, { controlPlane }: WorldView): string {
  const hold = holdOn(pod);
  if (hold?.kind === 'gated')
    return `The scheduler leaves it alone until its schedulingGates (${listed(hold.gates)}) are removed.`;
  if (hold) return `Its schedulerName is ${hold.schedulerName}, and no scheduler of that name takes it.`;
  if (!controlPlane.isUp('kube-scheduler')) return 'No kube-scheduler is at work, so no Pod gets a node.';
  if (pod.status.nominatedNodeName)
    return `It preempts Pods of lower priority on ${pod.status.nominatedNodeName}, and waits for them to end.`;
  return fitsSomewhere ? 'A node would do; the scheduler waits for its volumes to be ready.' : 'No node will take it.';
}

function waitingStory(pod: Pod, world: WorldView): string[] {
  const verdicts = verdictsFor(world.view, pod);
  const fitsSomewhere = verdicts.some(({ objections }) => objections.length === 0);
  return [whyUnplaced(pod, fitsSomewhere, world), ...describeVerdicts(verdicts, pod)];
}

function findingLines({ container, reason, explanation }: Finding): string[] {
  return [`✗ ${container ? `Container ${container}: ` : ''}${reason}`, ...indented(explanation.split('\n'), 2)];
}

function nodeTrouble({ metadata, status }: Node): string[] {
  return hasCondition(status, 'Ready') ? [] : [`✗ Its node is not Ready; \`why node ${metadata.name}\` says more.`];
}

function evictionLines(pod: Pod, world: WorldView): string[] {
  const countdown = countdownOf(pod, world);
  if (!countdown) return [];
  const { taint, toleration, secondsLeft } = countdown;
  const reason = toleration ? `is tolerated only for a time (${formatToleration(toleration)})` : 'is not tolerated';
  const when = world.controlPlane.isUp('kube-controller-manager')
    ? `in ${formatDuration(secondsLeft * SECOND)}`
    : 'once a kube-controller-manager is at work';
  return [`✗ It will be evicted ${when}: taint ${formatTaint(taint)} ${reason}.`];
}

function deletionLines(pod: Pod): string[] {
  if (!isBeingDeleted(pod)) return [];
  const { finalizers = [] } = pod.metadata;
  return finalizers.length > 0
    ? [`✗ It is deleted, and stays until its finalizers (${listed(finalizers)}) are removed.`]
    : ['✗ It is deleted, and stays until its kubelet has stopped its containers.'];
}

function troubleOf(pod: Pod, world: WorldView): string[] {
  const node = world.view.get('nodes', { name: pod.spec.nodeName ?? '' });
  if (!node) return [`✗ Its nodeName is ${pod.spec.nodeName}, and there is no such node.`];
  const findings = world.agent.explain(pod);
  const { phase, reason = 'Failed', message } = pod.status;
  const refusal = findings.length === 0 && phase === 'Failed' && message ? [{ reason, explanation: message }] : [];
  return [...nodeTrouble(node), ...[...findings, ...refusal].flatMap(findingLines), ...evictionLines(pod, world)];
}

function placementStory(pod: Pod, { view }: WorldView): string[] {
  if (isMirrorPod(pod)) return ['It is a static Pod: the kubelet runs it from a manifest file on that node.'];
  if (!view.wasScheduled(pod)) return ['It names its node, so it never met the scheduler, nor any NoSchedule taint.'];
  const verdicts = verdictsFor(view, pod);
  const isOutOfPlace = verdicts.some(
    ({ node, objections }) => node.metadata.name === pod.spec.nodeName && objections.length > 0,
  );
  return [
    'Were it scheduled now:',
    ...describeVerdicts(verdicts, pod),
    ...(isOutOfPlace ? ['It stays where it is: of all these rules, only NoExecute moves a running Pod.'] : []),
  ];
}

function idleSettings({ spec }: Pod): string[] {
  const used = {
    hostPID: spec.hostPID,
    privileged: spec.containers.some(({ securityContext }) => securityContext?.privileged),
    capabilities: spec.containers.some(({ securityContext }) => securityContext?.capabilities),
    'the ephemeral-storage limit': spec.containers.some(({ resources }) => resources?.limits?.['ephemeral-storage']),
  };
  const names = Object.entries(used).flatMap(([name, isUsed]) => (isUsed ? [name] : []));
  return names.length > 0 ? [`Stored, but not simulated inside its containers: ${listed(names)}.`] : [];
}

/** Why a Pod is as it is: what is wrong with it or, where nothing is, how it came to its node. */
export function podStory(pod: Pod, world: WorldView): string[] {
  if (!pod.spec.nodeName) return isBeingDeleted(pod) ? deletionLines(pod) : waitingStory(pod, world);
  const trouble = [...deletionLines(pod), ...troubleOf(pod, world)];
  if (trouble.length > 0) return trouble;
  return pod.status.phase === 'Succeeded'
    ? ['All its containers have ended with status 0.']
    : [...placementStory(pod, world), ...(isSystemPod(pod, world) ? [] : idleSettings(pod))];
}

export const pod: Subject = {
  names: namesOf('pods'),
  usage: 'pod NAME',
  summary: 'where it can run, why it fails, when it is evicted',
  explain(inquiry): string[] {
    const found = findObject('pods', inquiry);
    return [`Pod ${found.metadata.name} is ${stateOf(found)}.`, ...podStory(found, inquiry.world)];
  },
};
