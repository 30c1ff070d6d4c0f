import type { ClusterMap, MappedNode, MappedPod } from '../../../../trainer/coach/map/cluster-map.ts';
import { percentOf } from '../../../../trainer/review/scores.ts';
import { clockTime } from '../../../text/figures.ts';
import { accent, alert, bad, bold, caution, dim, good } from '../../../text/style.ts';
import { visible } from '../../../text/visible.ts';
import { truncate, widthOf } from '../../../text/width.ts';

const MOST_DOTS = 12;
const GAP = '  ';

export const MAP_LEGEND = `${good('●')} ready ${bad('○')} not ready`;

/** Fills rows with items, which are never broken. All but the first row are indented. */
function flow(lead: string, items: readonly string[], width: number): string[] {
  const rows = [lead];
  for (const item of items) {
    const last = rows.length - 1;
    if (rows[last] === '' || widthOf(rows[last] + GAP + item) <= width) rows[last] += GAP + item;
    else rows.push(GAP + item);
  }
  return rows.filter((row) => row !== '').map((row) => truncate(row, width));
}

function dots(count: number, dot: string): string {
  return count > MOST_DOTS ? `${dot}×${count}` : dot.repeat(count);
}

/** A dot for each Pod, after the name of its workload. */
function workloadItems(pods: readonly MappedPod[]): string[] {
  return [...new Set(pods.map(({ workload }) => workload))].map((workload) => {
    const own = pods.filter((pod) => pod.workload === workload);
    const ready = own.filter(({ isWell }) => isWell).length;
    const soonest = Math.min(...own.flatMap(({ evictedIn }) => evictedIn ?? []));
    const countdown = Number.isFinite(soonest) ? ` ${alert(`evicted in ${clockTime(soonest)}`)}` : '';
    return `${visible(workload)} ${good(dots(ready, '●'))}${bad(dots(own.length - ready, '○'))}${countdown}`;
  });
}

/** The domain before a well-known key takes most of a narrow pane, and says least. */
function shortened(text: string): string {
  return visible(text.replace(/^[\w.-]*kubernetes\.io\//, '…/'));
}

function nodeRows({ name, status, load, taints, labels, pods }: MappedNode, width: number): string[] {
  const shares = load.map(
    ({ resource, requested, allocatable }) =>
      `${resource.slice(0, 3)} ${percentOf({ score: requested, max: allocatable })}%`,
  );
  const facts = [
    ...(status === 'Ready' ? [] : [bad(status)]),
    dim(shares.join(' ')),
    ...taints.map((taint) => `${caution('✗')} ${shortened(taint)}`),
    ...labels.filter((label) => !label.startsWith('node-role.')).map((label) => accent(shortened(label))),
  ];
  return [...flow(bold(visible(name)), facts, width), ...flow('', workloadItems(pods), width)];
}

/** The map, small enough to stay beside a shell. */
export function mapRows({ nodes, pending }: ClusterMap, width: number): string[] {
  return [
    ...nodes.flatMap((node) => nodeRows(node, width)),
    ...(pending.length > 0 ? flow(bold('Pending'), workloadItems(pending), width) : []),
  ];
}
