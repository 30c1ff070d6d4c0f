// What the scheduler writes once it has decided.
import type { ControllerContext } from '../api/controller.ts';
import type { Node, Pod } from '../api/generated/types.ts';
import { isBeingDeleted } from '../api/objects.ts';
import { setPodCondition } from '../api/pods.ts';
import type { Failure } from './decision.ts';
import { markDisrupted } from './disruption.ts';
import { type Candidate, PREEMPTION_REASON } from './preemption.ts';

export function bind({ client, report }: ControllerContext, pod: Pod, node: Node): void {
  const { namespace, name } = pod.metadata;
  const body = { metadata: { namespace, name }, target: { kind: 'Node', name: node.metadata.name } };
  client.send({ verb: 'create', resource: 'pods', subresource: 'binding', namespace, name, body });
  const message = `Successfully assigned ${namespace}/${name} to ${node.metadata.name}`;
  report(pod, { type: 'Normal', reason: 'Scheduled', action: 'Binding', message });
}

export function reportFailure({ client, clock, report }: ControllerContext, pod: Pod, failure: Failure): void {
  const { message, preemption } = failure;
  report(pod, { type: 'Warning', reason: 'FailedScheduling', action: 'Scheduling', message });
  client.modifyStatus('pods', pod, (copy) => {
    const condition = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message };
    setPodCondition(copy, { ...condition, observedGeneration: pod.metadata.generation }, clock.timestamp());
    if (preemption?.kind === 'found') copy.status.nominatedNodeName = preemption.candidate.nodeName;
    if (preemption?.kind === 'no-candidate') delete copy.status.nominatedNodeName;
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
