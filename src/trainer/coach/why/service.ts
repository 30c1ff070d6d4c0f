import { maxBy } from 'es-toolkit';
import { getKey } from '../../../base/json.ts';
import { formatLabels, hasLabels } from '../../../base/labels.ts';
import type { Pod, Service, ServicePort } from '../../../kube/api/generated/types.ts';
import { isPodActive, isPodReady, namedPortOf } from '../../../kube/api/pods.ts';
import { backendsOf } from '../../../kube/network/services.ts';
import { listed } from '../../wording.ts';
import type { WorldView } from '../tool.ts';
import { findObject, namesOf, type Subject } from './subject.ts';

const MOST_PODS_SHOWN = 5;

function selectorMisses({ view }: WorldView, { metadata: { namespace }, spec: { selector = {} } }: Service): string[] {
  const pods = view.list('pods').filter(isPodActive);
  const likeness = ({ metadata: { labels } }: Pod): number =>
    Object.entries(selector).filter(([key, value]) => getKey(labels, key) === value).length * 2 +
    Object.keys(selector).filter((key) => getKey(labels, key) !== undefined).length;
  const neighbours = pods.filter(({ metadata }) => metadata.namespace === namespace);
  const nearest = maxBy(neighbours, likeness);
  const elsewhere = pods.find(({ metadata }) => hasLabels(selector, metadata.labels))?.metadata.namespace;
  const lines = [`✗ No Pod in namespace ${namespace} has all the labels of its selector, ${formatLabels(selector)}.`];
  if (nearest)
    lines.push(
      `    the nearest is ${nearest.metadata.name}, with ${formatLabels(nearest.metadata.labels) || 'no labels'}`,
    );
  if (elsewhere) lines.push(`    there are such Pods in ${elsewhere}, but a Service selects only in its own namespace`);
  return lines;
}

function portProblem({ agent }: WorldView, pod: Pod, { targetPort, protocol }: ServicePort): string | undefined {
  const number = typeof targetPort === 'string' ? namedPortOf(pod, targetPort, protocol) : targetPort;
  if (number === undefined) return `declares no ${protocol} port named ${targetPort}`;
  const open = agent.listeners(pod).filter(({ loopbackOnly }) => !loopbackOnly);
  if (open.some((listener) => listener.port === number && listener.protocol === protocol)) return undefined;
  const ports = listed(open.map((listener) => `${listener.port}/${listener.protocol}`));
  return `does not listen on the target port ${number}/${protocol}${open.length > 0 ? `, but on ${ports}` : ''}`;
}

function podLine(world: WorldView, { spec }: Service, pod: Pod): string {
  const { name } = pod.metadata;
  if (!isPodReady(pod) && !spec.publishNotReadyAddresses)
    return `✗ Pod ${name} is selected, but not ready: see \`why pod ${name}\`.`;
  const problem = spec.ports?.map((port) => portProblem(world, pod, port)).find(Boolean);
  return problem ? `✗ Pod ${name} ${problem}.` : `✓ Pod ${name} is selected and ready, and listens.`;
}

function memberLines(world: WorldView, service: Service): string[] {
  const { metadata, spec } = service;
  if (!spec.selector)
    return [
      `It has no selector, so its endpoints are those of the EndpointSlices labelled kubernetes.io/service-name=${metadata.name}, by the names of their ports.`,
    ];
  const pods = world.view
    .list('pods', metadata.namespace)
    .filter((pod) => isPodActive(pod) && hasLabels(spec.selector, pod.metadata.labels));
  if (pods.length === 0) return selectorMisses(world, service);
  const faultsFirst = pods
    .map((pod) => podLine(world, service, pod))
    .sort()
    .reverse();
  const rest = pods.length - MOST_PODS_SHOWN;
  return [...faultsFirst.slice(0, MOST_PODS_SHOWN), ...(rest > 0 ? [`  and ${rest} more`] : [])];
}

export const service: Subject = {
  names: [...namesOf('services'), 'endpoints', 'ep'],
  usage: 'service NAME',
  summary: 'which Pods stand behind it, or why none does',
  explain(inquiry): string[] {
    const { world } = inquiry;
    const found = findObject('services', inquiry);
    const { metadata, spec } = found;
    if (spec.type === 'ExternalName')
      return [`Service ${metadata.name} is only a DNS alias for ${spec.externalName}. It has no endpoints.`];
    const ports = (spec.ports ?? []).map((port) => {
      const count = backendsOf(world.view, found, port).length;
      return `Port ${port.port} of Service ${metadata.name} has ${count || 'no'} ready endpoint${count === 1 ? '' : 's'}.`;
    });
    const stale = world.controlPlane.isUp('kube-controller-manager')
      ? []
      : ['✗ The controller manager is not working, so its endpoints are not kept up to date.'];
    return [...ports, ...memberLines(world, found), ...stale];
  },
};
