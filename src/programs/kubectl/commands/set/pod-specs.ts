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
  if (spec) {
    // A file that is changed with --local has not been validated.
    spec.containers ??= [];
    return spec;
  }
  throw new KubectlError(
    `${type.plural}/${name} the object is not a pod or does not have a pod template: *${type.version}.${type.kind}`,
  );
}

export function containersMatching(spec: PodSpec, pattern: string): Container[] {
  const expression = wildcard(pattern);
  return [...spec.containers, ...(spec.initContainers ?? [])].filter(({ name }) => expression.test(name));
}

/** The words that name objects come first, and those that say what to set come last. */
export function splitOperands(args: readonly string[], misplaced: (word: string) => string): [string[], string[]] {
  const isChange = (word: string): boolean => /^.+=|-$/s.test(word);
  const names = args.filter((word) => !isChange(word));
  const late = args.slice(names.length).find((word) => !isChange(word));
  if (late !== undefined) throw new KubectlError(`all resources must be specified before ${misplaced(late)}`);
  return [names, args.slice(names.length)];
}
