// What the scheduler writes once it has decided.
import type { Release } from '../../releases/index.ts';
import type { ControllerContext } from '../api/controller.ts';
import type { Node, Pod } from '../api/generated/types.ts';
import { conditionOf, isBeingDeleted } from '../api/objects.ts';
import { setPodCondition } from '../api/pods.ts';
import type { Failure } from './decision.ts';
import { markDisrupted } from './disruption.ts';
import { type Candidate, PREEMPTION_REASON, type Preemption } from './preemption.ts';

export function bind({ client, report }: ControllerContext, pod: Pod, node: Node): void {
  const { namespace, name } = pod.metadata;
  const body = { metadata: { namespace, name }, target: { kind: 'Node', name: node.metadata.name } };
  client.send({ verb: 'create', resource: 'pods', subresource: 'binding', namespace, name, body });
  const message = `Successfully assigned ${namespace}/${name} to ${node.metadata.name}`;
  report(pod, { type: 'Normal', reason: 'Scheduled', action: 'Binding', message });
}

function nominationAfter(pod: Pod, preemption: Preemption | undefined): string | undefined {
  if (preemption?.kind === 'found') return preemption.candidate.nodeName;
  return preemption?.kind === 'no-candidate' ? undefined : pod.status.nominatedNodeName;
}

function remedyText(preemption: Preemption | undefined, release: Release): string {
  if (!preemption) return '';
  const namesNode = release.has('preemptionNamesNode');
  if (preemption.kind !== 'found') {
    // In earlier releases the plugin for device claims has its say first, whether or not the Pod has any.
    return `${namesNode ? '' : ' no new claims to deallocate,'} preemption: ${preemption.message}`;
  }
  const { nodeName, victims } = preemption.candidate;
  return namesNode
    ? ` preemption: found a potential placement for pod on node ${nodeName}, preempting ${victims.length} victims`
    : '';
}

export function reportFailure({ client, clock, report, release }: ControllerContext, pod: Pod, failure: Failure): void {
  const { preemption } = failure;
  const message = failure.message + remedyText(preemption, release());
  report(pod, { type: 'Warning', reason: 'FailedScheduling', action: 'Scheduling', message });
  const observedGeneration = pod.metadata.generation;
  const nominatedNodeName = nominationAfter(pod, preemption);
  const said = conditionOf(pod.status, 'PodScheduled');
  const isSaid = said?.message === message && said.observedGeneration === observedGeneration;
  if (isSaid && nominatedNodeName === pod.status.nominatedNodeName) return;
  const condition = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message, observedGeneration };
  client.modifyStatus('pods', pod, (copy) => {
    setPodCondition(copy, condition, clock.timestamp());
    copy.status.nominatedNodeName = nominatedNodeName;
  });
}

export function preempt(context: ControllerContext, pod: Pod, { nodeName, victims }: Candidate): void {
  const { client, report } = context;
  const why = `${pod.spec.schedulerName}: preempting to accommodate a higher priority pod`;
  for (const victim of victims.filter((each) => !isBeingDeleted(each))) {
    markDisrupted(context, victim, PREEMPTION_REASON, why);
    client.delete('pods', victim.metadata);
    const message = `Preempted by pod ${pod.metadata.uid} on node ${nodeName}`;
    report(victim, { type: 'Normal', reason: 'Preempted', action: 'Preempting', message });
  }
}
