import { withoutCondition } from '../../../api/conditions.ts';
import { notFound } from '../../../api/errors.ts';
import type { Binding, Node, Pod } from '../../../api/generated/types.ts';
import { isBeingDeleted } from '../../../api/objects.ts';
import type { Call, Kind, Subresource } from '../../call.ts';
import { refuseInvalid } from '../../validation/field-path.ts';
import { conflict } from '../../verbs/target.ts';

function obstacleTo(pod: Pod): string | undefined {
  if (isBeingDeleted(pod)) return 'is being deleted, cannot be assigned to a host';
  if (pod.spec.nodeName) return `is already assigned to node "${pod.spec.nodeName}"`;
  return pod.spec.schedulingGates ? 'has non-empty .spec.schedulingGates' : undefined;
}

const TOPOLOGY_LABELS = ['topology.kubernetes.io/zone', 'topology.kubernetes.io/region'];

function topologyOf(node: Node | undefined): Record<string, string> | undefined {
  const labels = Object.entries(node?.metadata.labels ?? {}).filter(([key]) => TOPOLOGY_LABELS.includes(key));
  return labels.length > 0 ? Object.fromEntries(labels) : undefined;
}

function bind(binding: Binding, pod: Pod, { store, clock, options, release }: Call): Binding {
  const { name } = pod.metadata;
  refuseInvalid({ kind: 'Binding', group: '' }, name, (at) => {
    at.child('target.kind').oneOf(binding.target.kind, ['Node', '<empty>']);
    if (!binding.target.name) at.child('target.name').required();
  });
  const obstacle = obstacleTo(pod);
  if (obstacle) throw conflict('pods/binding', name, `pod ${name} ${obstacle}`);
  if (options.dryRun) return binding;
  const topology =
    release.has('podTopologyLabels') && topologyOf(store.get('nodes', { name: binding.target.name ?? '' }));
  const metadata = topology ? { ...pod.metadata, labels: { ...pod.metadata.labels, ...topology } } : pod.metadata;
  const spec = { ...pod.spec, nodeName: binding.target.name };
  const others = withoutCondition(pod.status.conditions, 'PodScheduled') ?? [];
  const scheduled = {
    type: 'PodScheduled',
    status: 'True',
    lastProbeTime: null,
    lastTransitionTime: clock.timestamp(),
  };
  store.markScheduled(pod);
  store.put('pods', { ...pod, metadata, spec, status: { ...pod.status, conditions: [...others, scheduled] } });
  return binding;
}

export const bindingSubresource: Subresource<Pod> = { body: { apiVersion: 'v1', kind: 'Binding' }, create: bind };

/** The older way to bind, which a manifest can use. */
export const binding: Kind<Binding> = {
  resource: 'bindings',
  compute(object, call): Binding {
    const { name } = object.metadata;
    const pod = call.store.get('pods', object.metadata);
    if (!pod) throw notFound('pods', name);
    return bind(object, pod, call);
  },
};
