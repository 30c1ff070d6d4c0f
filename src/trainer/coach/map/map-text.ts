import { SECOND } from '../../../base/clock.ts';
import { formatDuration } from '../../../base/duration.ts';
import { counted } from '../../../base/text.ts';
import { formatAmount } from '../../amounts.ts';
import type { ClusterMap, Load, MappedNode, MappedPod } from './cluster-map.ts';

const MOST_PODS_LISTED = 30;
const LABEL_WIDTH = 10;

export function describeLoad({ resource, requested, allocatable }: Load): string {
  return `${resource} ${formatAmount(resource, requested)} of ${formatAmount(resource, allocatable)}`;
}

function podLines(pods: readonly MappedPod[]): string[] {
  const needsNoEye = ({ isWell, evictedIn }: MappedPod): number => Number(isWell && evictedIn === undefined);
  const shown = pods.toSorted((a, b) => needsNoEye(a) - needsNoEye(b)).slice(0, MOST_PODS_LISTED);
  const width = Math.max(...shown.map(({ name }) => name.length));
  const lines = shown.map(({ name, status, isWell, evictedIn }) => {
    const countdown = evictedIn === undefined ? '' : `, evicted in ${formatDuration(evictedIn * SECOND)}`;
    return `${isWell ? '●' : '○'} ${name.padEnd(width)}  ${status}${countdown}`;
  });
  return pods.length > shown.length ? [...lines, `and ${pods.length - shown.length} more`] : lines;
}

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => `  ${(index === 0 ? label : '').padEnd(LABEL_WIDTH)}${line}`);
}

function nodeLines({ name, status, taints, labels, load, pods, systemPods }: MappedNode): string[] {
  const unlisted = systemPods > 0 ? [`${pods.length > 0 ? 'and' : 'only'} ${counted(systemPods, 'system Pod')}`] : [];
  return [
    `${name}  ${status}`,
    ...labelled('taints', taints),
    ...labelled('labels', labels),
    ...labelled('requests', [load.map(describeLoad).join(', ')]),
    ...labelled('pods', [...podLines(pods), ...unlisted]),
  ];
}

export function formatMap({ nodes, pending }: ClusterMap): string {
  const waiting = ['Without a node', ...labelled('pods', podLines(pending))];
  const blocks = [...nodes.map(nodeLines), ...(pending.length > 0 ? [waiting] : [])];
  return blocks.map((lines) => lines.join('\n')).join('\n\n') || 'The cluster has no nodes.';
}
