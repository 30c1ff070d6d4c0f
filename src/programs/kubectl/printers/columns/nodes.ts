import type { Node } from '../../../../kube/api/generated/types.ts';
import { conditionOf } from '../../../../kube/api/objects.ts';
import type { Release } from '../../../../releases/index.ts';
import { AGE, type ColumnsFor, column, NAME, NONE, UNKNOWN, wide } from './column.ts';

const ROLE_PREFIX = 'node-role.kubernetes.io/';

export function nodeRolesText({ metadata }: Node): string {
  const roles = Object.entries(metadata.labels ?? {}).map(([key, value]) => {
    if (key.startsWith(ROLE_PREFIX)) return key.slice(ROLE_PREFIX.length);
    return key === 'kubernetes.io/role' ? value : '';
  });
  return [...new Set(roles.filter(Boolean))].sort().join(',') || NONE;
}

export function nodeStatusText({ spec, status }: Node): string {
  const ready = conditionOf(status, 'Ready');
  const readiness = ready?.status === 'True' ? 'Ready' : 'NotReady';
  return `${ready ? readiness : 'Unknown'}${spec.unschedulable ? ',SchedulingDisabled' : ''}`;
}

function addressOf({ status }: Node, wanted: string): string {
  return status.addresses?.find(({ type }) => type === wanted)?.address ?? NONE;
}

function kernelText({ status: { nodeInfo } }: Node, release: Release): string {
  const version = nodeInfo?.kernelVersion || UNKNOWN;
  return release.has('nodeTableArchitecture') && nodeInfo?.architecture
    ? `${version} (${nodeInfo.architecture})`
    : version;
}

export const nodeColumns: ColumnsFor<Node> = (release) => [
  NAME,
  column('STATUS', nodeStatusText),
  column('ROLES', nodeRolesText),
  AGE,
  column('VERSION', ({ status }) => status.nodeInfo?.kubeletVersion),
  wide('INTERNAL-IP', (node) => addressOf(node, 'InternalIP')),
  wide('EXTERNAL-IP', (node) => addressOf(node, 'ExternalIP')),
  wide('OS-IMAGE', ({ status }) => status.nodeInfo?.osImage || UNKNOWN),
  wide('KERNEL-VERSION', (node) => kernelText(node, release)),
  wide('CONTAINER-RUNTIME', ({ status }) => status.nodeInfo?.containerRuntimeVersion || UNKNOWN),
];
