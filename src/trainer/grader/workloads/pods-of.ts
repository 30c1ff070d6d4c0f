import type { Deployment, Pod, PodSpec } from '../../../kube/api/generated/types.ts';
import { controllerOf, type KubeObject } from '../../../kube/api/objects.ts';
import { isPodActive, podTemplateOf } from '../../../kube/api/pods.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { withDefaultTolerations } from '../../../kube/apiserver/admission/pods/default-tolerations.ts';
import { REVISION } from '../../../kube/controllers/deployment/annotations.ts';

/** A Pod that exists, or one that a workload would create. */
export interface Subject {
  /** `Pod web-1`, or `a new Pod`. */
  label: string;
  pod: Pod;
}

export function isPod(object: KubeObject): object is Pod {
  return object.kind === 'Pod';
}

export function declaredSpecOf(object: KubeObject): PodSpec | undefined {
  return isPod(object) ? object.spec : podTemplateOf(object)?.spec;
}

/** By ownership, so that a stray Pod with the same labels neither helps nor harms. */
export function podsOf(object: KubeObject, view: ClusterView): Pod[] {
  if (isPod(object)) return [object];
  return view.dependents(object.metadata.uid).flatMap((dependent) => podsOf(dependent.object, view));
}

export function activePodsOf(object: KubeObject, view: ClusterView): Pod[] {
  return podsOf(object, view).filter(isPodActive);
}

/** A Pod that a stuck rollout has yet to replace shows faults that are already fixed, so it comes last. */
export function newestPodsOf(object: KubeObject, view: ClusterView): Pod[] {
  const revisionOf = (pod: Pod): number => {
    const owner = view.get('replicasets.apps', {
      namespace: pod.metadata.namespace,
      name: controllerOf(pod)?.name ?? '',
    });
    return Number(owner?.metadata.annotations?.[REVISION] ?? 0);
  };
  const birthOf = ({ metadata }: Pod): number => Date.parse(metadata.creationTimestamp);
  return activePodsOf(object, view).sort((a, b) => revisionOf(b) - revisionOf(a) || birthOf(b) - birthOf(a));
}

export function isPaused(object: KubeObject): boolean {
  return object.kind === 'Deployment' && Boolean((object as Deployment).spec.paused);
}

function futurePodOf(workload: KubeObject, label: string): Subject[] {
  const template = podTemplateOf(workload);
  if (!template?.spec) return [];
  const metadata = {
    ...workload.metadata,
    labels: template.metadata?.labels,
    annotations: template.metadata?.annotations,
  };
  const spec = { ...template.spec, tolerations: withDefaultTolerations(template.spec.tolerations) };
  return [{ label, pod: { apiVersion: 'v1', kind: 'Pod', metadata, spec, status: {} } }];
}

/**
 * All that must hold a property for a workload to hold it: the Pods it will create, and those it has.
 * While a rollout is paused or stuck, an old ReplicaSet still replaces its own Pods.
 */
export function subjectsOf(object: KubeObject, view: ClusterView): Subject[] {
  const existing = (pod: Pod): Subject => ({ label: `Pod ${pod.metadata.name}`, pod });
  if (isPod(object)) return [existing(object)];
  if (!podTemplateOf(object)) throw new Error(`a ${object.kind} has no Pods`);
  const replicaSets = view.ownedBy('replicasets.apps', object.metadata.uid).filter(({ spec }) => spec.replicas);
  return [
    ...futurePodOf(object, 'a new Pod'),
    ...activePodsOf(object, view).map(existing),
    ...replicaSets.flatMap((set) => futurePodOf(set, `a new Pod of ReplicaSet ${set.metadata.name}`)),
  ];
}
