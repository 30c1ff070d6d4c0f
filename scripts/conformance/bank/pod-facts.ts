import type { ContainerStatus, Pod } from '../../../src/kube/api/generated/types.ts';
import { conditionOf, controllerOf, isBeingDeleted } from '../../../src/kube/api/objects.ts';
import { allContainerStatuses, isMirrorPod, isPodFinished, isPodReady } from '../../../src/kube/api/pods.ts';
import type { Facts } from './facts.ts';

export const SYSTEM_NAMESPACE = 'kube-system';

/** One word for the states that a failing container goes round in. */
function stateOf({ state, lastState, ready }: ContainerStatus, pod: Pod): string {
  const lastExit = (state?.terminated ?? lastState?.terminated)?.exitCode;
  if (state?.running) {
    // The cluster's own Pods keep their restarts from one run to the next.
    const hasRestarted = lastExit !== undefined && pod.metadata.namespace !== SYSTEM_NAMESPACE;
    return `${ready ? 'ready' : 'not ready'}${hasRestarted ? ` after exit ${lastExit}` : ''}`;
  }
  const reason = state?.waiting?.reason;
  if (!reason || reason === 'CrashLoopBackOff' || reason === 'RunContainerError') return `exits ${lastExit}`;
  return reason === 'ErrImagePull' ? 'ImagePullBackOff' : reason;
}

function describe(pod: Pod): string {
  const { spec, status } = pod;
  if (!spec.nodeName) {
    const message = conditionOf(status, 'PodScheduled')?.message ?? 'the scheduler says nothing';
    return `no node: ${message.replace(/\. (no new claims|preemption).*/, '')}`;
  }
  const containers = allContainerStatuses(status).map((each) => `${each.name} ${stateOf(each, pod)}`);
  const readiness = isPodFinished(pod) ? '' : `, ${isPodReady(pod) ? 'Ready' : 'not Ready'}`;
  return `${status.phase}${readiness} (${containers.sort().join(', ')})`;
}

function ownerOf(pod: Pod): string {
  const owner = isMirrorPod(pod) ? undefined : controllerOf(pod);
  return owner?.kind === 'ReplicaSet' ? owner.name.replace(/-\w+$/, '') : (owner?.name ?? pod.metadata.name);
}

/** Pods by their owner. Which of several fit nodes they got is left out, since the scheduler draws lots. */
export function podFacts(pods: readonly Pod[]): Facts {
  const counts = new Map<string, Map<string, number>>();
  for (const pod of pods.filter((each) => !isBeingDeleted(each) && ownerOf(each) !== 'calico-node')) {
    const subject = `pods ${pod.metadata.namespace}/${ownerOf(pod)}`;
    const states = counts.get(subject) ?? new Map<string, number>();
    const state = describe(pod);
    counts.set(subject, states.set(state, (states.get(state) ?? 0) + 1));
  }
  const summary = (states: Map<string, number>): string[] => [...states].map(([state, count]) => `${count} ${state}`);
  return Object.fromEntries([...counts].map(([subject, states]) => [subject, summary(states).sort().join('; ')]));
}

/** These show when a component has come back from a changed manifest. */
export function staticPodFlags(pods: readonly Pod[]): Facts {
  const flags = pods.filter(isMirrorPod).flatMap(({ metadata, spec }) => {
    const words = spec.containers[0]?.command ?? [];
    return words.map((word) => [`flag ${metadata.name} ${word}`, 'set']);
  });
  return Object.fromEntries(flags);
}
