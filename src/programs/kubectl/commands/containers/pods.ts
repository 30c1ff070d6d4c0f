// From what a command line names to one Pod and one of its containers.

import { formatSelector, type LabelSelectorShape } from '../../../../base/labels.ts';
import type { Container, Pod } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { everyContainer, isPodReady } from '../../../../kube/api/pods.ts';
import { type Flag, flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { Patience } from '../../patience.ts';
import type { Resource } from '../../resources/resource.ts';
import { requireResources, type Selection } from '../../resources/select.ts';
import { since } from '../../revised.ts';
import type { Session } from '../../session.ts';

const DEFAULT_CONTAINER = 'kubectl.kubernetes.io/default-container';
const SELECTING_BY_MAP = ['Service', 'ReplicationController'];
const SELECTING_BY_TERMS = ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job'];

export const CONTAINER_FLAGS = {
  container: flag.string('The container to use, where the Pod has several.', { short: 'c' }),
};

export const STREAM_FLAGS = {
  stdin: flag.bool('Pass your input on to the container.', { short: 'i' }),
  tty: flag.bool('Give the container a terminal.', { short: 't' }),
  quiet: flag.bool("Print only the container's own output.", { short: 'q' }),
};

export const DETACH_FLAGS = {
  detachKeys: since(
    'detachKeys',
    flag.notSimulated('string', 'end the session with exit', { default: 'ctrl-p,ctrl-q' }),
  ),
};

export function podTimeoutFlags(milliseconds: number): { podRunningTimeout: Flag<number> } {
  return {
    podRunningTimeout: flag.duration('How long to wait for a workload to have a Pod.', { default: milliseconds }),
  };
}

/** A bare name is that of a Pod. */
export function findTargets(
  session: Session,
  words: readonly string[],
  files?: Omit<Selection, 'args'>,
): Promise<Resource[]> {
  const args = words.map((word) => (word.includes('/') ? word : `pods/${word}`));
  return requireResources(session, { ...files, args });
}

function selectorOf(object: KubeObject, failure: string): string {
  const { kind, apiVersion, metadata, spec } = object as KubeObject & { spec?: { selector?: Record<string, string> } };
  const goType = `*${apiVersion.split('/').at(-1)}.${kind}`;
  const refusal = (why: string): KubectlError => new KubectlError(`${failure} ${goType}: ${why}`);
  if (SELECTING_BY_TERMS.includes(kind)) return formatSelector(spec?.selector as LabelSelectorShape);
  if (!SELECTING_BY_MAP.includes(kind)) throw refusal(`selector for ${goType} not implemented`);
  if (!spec?.selector) throw refusal(`invalid service '${metadata.name}': Service is defined without a selector`);
  return formatSelector({ matchLabels: spec.selector });
}

function fitness(pod: Pod): number {
  return Number(Boolean(pod.spec.nodeName)) + Number(pod.status.phase === 'Running') + Number(isPodReady(pod));
}

/** The Pod itself, or those of a workload or a Service with the fittest first. `failure` opens a refusal. */
export async function podsOf(
  session: Session,
  object: KubeObject,
  timeout: number,
  failure: string,
): Promise<[Pod, ...Pod[]]> {
  if (timeout <= 0) throw new KubectlError('--pod-running-timeout must be higher than zero');
  if (object.kind === 'Pod') return [object as Pod];
  const labelSelector = selectorOf(object, failure);
  const list = (): readonly Pod[] => session.client.list('pods', object.metadata.namespace, { labelSelector });
  await new Patience(session.io, timeout).until(() => list().length > 0);
  const [first, ...rest] = list().toSorted((a, b) => fitness(b) - fitness(a));
  if (!first) throw new KubectlError('timed out waiting for the condition');
  return [first, ...rest];
}

export function findContainer(pod: Pod, name: string): Container | undefined {
  return everyContainer(pod.spec).find((container) => container.name === name);
}

function containerNames({ spec: { containers, ephemeralContainers = [], initContainers = [] } }: Pod): string[] {
  return [
    ...containers.map(({ name }) => name),
    ...ephemeralContainers.map(({ name }) => `${name} (ephem)`),
    ...initContainers.map(({ name }) => `${name} (init)`),
  ];
}

export function notValidMessage({ release }: Session, pod: Pod, name: string): string {
  const choices = release.has('wrongContainerListsNames') ? ` out of: ${containerNames(pod).join(', ')}` : '';
  return `container ${name} is not valid for pod ${pod.metadata.name}${choices}`;
}

/** Says which it chose where there was a choice. */
export function defaultContainer({ io }: Session, pod: Pod, quiet: boolean): string {
  const annotated = pod.metadata.annotations?.[DEFAULT_CONTAINER];
  if (annotated && findContainer(pod, annotated)) return annotated;
  if (annotated && !quiet) io.err(`Default container name "${annotated}" not found in pod ${pod.metadata.name}\n`);
  const names = containerNames(pod);
  const [first = ''] = names;
  if (names.length > 1 && !quiet) io.err(`Defaulted container "${first}" out of: ${names.join(', ')}\n`);
  return first;
}

/** Has the API server authorise a stream to a container, as it does before it calls the kubelet. */
export function openStream(
  { client }: Session,
  pod: Pod,
  subresource: 'log' | 'exec' | 'attach' | 'portforward',
): void {
  const { namespace, name } = pod.metadata;
  const target = { resource: 'pods', namespace, name, subresource };
  client.send(subresource === 'log' ? { verb: 'get', ...target } : { verb: 'create', ...target, body: pod });
}

/** A terminal needs input, and that input must itself be a terminal. */
export function usableTty({ io }: Session, { stdin, tty }: { stdin: boolean; tty: boolean }): boolean {
  if (stdin && tty && !io.stdin.isTerminal) {
    io.err('Unable to use a TTY - input is not a terminal or the right kind of file\n');
  }
  return stdin && tty && io.stdin.isTerminal;
}
