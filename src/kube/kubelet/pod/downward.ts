import { getKey } from '../../../base/json.ts';
import { milliOf } from '../../../base/quantity.ts';
import { compareText } from '../../../base/text.ts';
import type { ResourceFieldSelector } from '../../api/generated/types.ts';
import { allContainers } from '../../api/pods.ts';
import { type Sandbox, SetupError } from './sandbox.ts';

function formatMap(map: Record<string, string> = {}): string {
  const entries = Object.entries(map).sort(([a], [b]) => compareText(a, b));
  return entries.map(([key, value]) => `${key}=${JSON.stringify(value)}`).join('\n');
}

/** What a `fieldRef` of the downward API stands for. */
export function fieldValue({ pod: { metadata, spec }, address, host }: Sandbox, fieldPath: string): string {
  const [, map, key = ''] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(fieldPath) ?? [];
  if (map) return getKey(map === 'labels' ? metadata.labels : metadata.annotations, key) ?? '';
  const fields: Record<string, () => string | undefined> = {
    'metadata.name': () => metadata.name,
    'metadata.namespace': () => metadata.namespace,
    'metadata.uid': () => metadata.uid,
    'metadata.labels': () => formatMap(metadata.labels),
    'metadata.annotations': () => formatMap(metadata.annotations),
    'spec.nodeName': () => spec.nodeName,
    'spec.serviceAccountName': () => spec.serviceAccountName,
    'status.hostIP': () => host.machine.address,
    'status.hostIPs': () => host.machine.address,
    'status.podIP': () => address,
    'status.podIPs': () => address,
  };
  const read = getKey(fields, fieldPath);
  if (!read) throw new SetupError(`unsupported fieldPath: ${fieldPath}`);
  return read() ?? '';
}

/** What a `resourceFieldRef` stands for. A container without a limit may use all that its node offers. */
export function resourceValue(sandbox: Sandbox, selector: ResourceFieldSelector, ownName?: string): string {
  const { pod, surroundings } = sandbox;
  const containerName = selector.containerName || ownName;
  const container = allContainers(pod.spec).find(({ name }) => name === containerName);
  if (!container) throw new SetupError(`container ${containerName} not found`);
  const [side, resource = ''] = selector.resource.split(/\.(.*)/);
  const { requests, limits } = container.resources ?? {};
  const allocatable = surroundings.view.get('nodes', { name: pod.spec.nodeName ?? '' })?.status.allocatable;
  const quantity = side === 'limits' ? getKey({ ...allocatable, ...limits }, resource) : getKey(requests, resource);
  return String(Math.ceil(milliOf(quantity) / (milliOf(selector.divisor) || milliOf('1'))));
}
