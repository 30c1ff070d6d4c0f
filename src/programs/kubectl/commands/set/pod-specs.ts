import { wildcard } from '../../../../base/regex.ts';
import type { Container, Pod, PodSpec } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { podTemplateOf } from '../../../../kube/api/pods.ts';
import { flag } from '../../../command-line/flags.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import type { Resource } from '../../resources/resource.ts';

const WITH_TEMPLATE = [
  'CronJob',
  'DaemonSet',
  'Deployment',
  'Job',
  'ReplicaSet',
  'ReplicationController',
  'StatefulSet',
];

export const completeWorkloads = completeResources(['Pod', ...WITH_TEMPLATE].map((kind) => kind.toLowerCase()));

export const CONTAINERS_FLAGS = {
  containers: flag.string('Only the containers with this name, in which * stands for any text.', {
    short: 'c',
    default: '*',
  }),
};

function findPodSpec(object: KubeObject): PodSpec | undefined {
  if (object.kind === 'Pod') return (object as Partial<Pod>).spec;
  return WITH_TEMPLATE.includes(object.kind) ? podTemplateOf(object)?.spec : undefined;
}

/** The spec of a Pod, or that of the Pods that a workload makes. It is part of `object`, not a copy. */
export function podSpecOf({ type, name }: Resource, object: KubeObject): PodSpec {
  const spec = findPodSpec(object);
  if (spec) return spec;
  throw new KubectlError(
    `${type.plural}/${name} the object is not a pod or does not have a pod template: *${type.version}.${type.kind}`,
  );
}

export function containersMatching(spec: PodSpec, pattern: string): Container[] {
  const expression = wildcard(pattern);
  // In kubectl's order. A file that is changed with --local has not been validated.
  return [...(spec.containers ?? []), ...(spec.initContainers ?? [])].filter(({ name }) => expression.test(name));
}

export const isSetting = (word: string): boolean => /^.+=|-$/s.test(word);
