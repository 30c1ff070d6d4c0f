import { SECOND } from '../../../base/clock.ts';
import { formatDuration } from '../../../base/duration.ts';
import { getKey } from '../../../base/json.ts';
import type { Node, Taint } from '../../../kube/api/generated/types.ts';
import { formatTaint, NODE_TAINTS } from '../../../kube/api/taints.ts';
import { nodeStatusText } from '../../../programs/kubectl/printers/columns/nodes.ts';
import { firstLines } from '../../wording.ts';
import { countdownOf } from '../evictions.ts';
import { loadOf, shortNameOf } from '../map/cluster-map.ts';
import { describeLoad } from '../map/map-text.ts';
import type { WorldView } from '../tool.ts';
import { findObject, indented, namesOf, type Subject } from './subject.ts';

const MOST_EVICTIONS_LISTED = 10;

/** Enough to reach past what systemd adds about a failed start. */
const JOURNAL_LINES_READ = 6;

const EFFECTS: Readonly<Record<string, string>> = {
  PreferNoSchedule: 'new Pods come only where no other node will do',
  NoSchedule: 'new Pods must tolerate it; those that are here stay',
  NoExecute: 'Pods that do not tolerate it are kept away, and evicted',
};

/** What sets each of the control plane's own taints, and so takes it off again. */
const ORIGINS: Readonly<Record<string, string>> = {
  [NODE_TAINTS.unschedulable]: 'the node is cordoned; `kubectl uncordon` ends that',
  [NODE_TAINTS.notReady]: 'its kubelet reports that it is not ready',
  [NODE_TAINTS.unreachable]: 'its kubelet is silent',
  [NODE_TAINTS.memoryPressure]: 'it is short of memory',
  [NODE_TAINTS.diskPressure]: 'it is short of disk space',
  [NODE_TAINTS.pidPressure]: 'it is short of process ids',
  [NODE_TAINTS.networkUnavailable]: 'its network is not set up',
};

function taintLines(taint: Taint): string[] {
  const origin = getKey(ORIGINS, taint.key);
  const meaning = [EFFECTS[taint.effect] ?? '', ...(origin ? [`it is there while ${origin}`] : [])];
  return [`Taint ${formatTaint(taint)}`, ...indented(meaning, 2)];
}

function conditionLines({ status }: Node): string[] {
  const bad = status.conditions?.filter((each) =>
    each.type === 'Ready' ? each.status !== 'True' : each.status === 'True',
  );
  return bad?.map(({ type, status, message }) => `✗ ${type} is ${status}: ${message}`) ?? [];
}

function kubeletLines({ metadata: { name } }: Node, { agent, machines }: WorldView): string[] {
  if (agent.nodeUsage(name)) return [];
  const machine = machines.get(name);
  if (!machine) return ['✗ No machine of this name runs a kubelet.'];
  const where = `After \`ssh ${name}\`, \`systemctl status kubelet\` and \`sudo journalctl -u kubelet\` say why.`;
  const latest = machine.journal.entries('kubelet').slice(-JOURNAL_LINES_READ);
  const complaint = latest.findLast(({ priority, source }) => priority === 'err' && source.startsWith('kubelet'));
  const quoted = complaint ? [`It last complained: ${complaint.text}`] : [];
  return ['✗ Its kubelet is not at work.', ...indented([...quoted, where], 2)];
}

function evictionLines({ metadata }: Node, world: WorldView): string[] {
  const lines = world.view.podsOn(metadata.name).flatMap((pod) => {
    const countdown = countdownOf(pod, world);
    return countdown ? [`${shortNameOf(pod)} in ${formatDuration(countdown.secondsLeft * SECOND)}`] : [];
  });
  return lines.length > 0 ? ['To be evicted:', ...indented(firstLines(lines, MOST_EVICTIONS_LISTED), 2)] : [];
}

export function nodeStory(node: Node, world: WorldView): string[] {
  return [
    `Node ${node.metadata.name} is ${nodeStatusText(node)}.`,
    ...conditionLines(node),
    ...kubeletLines(node, world),
    ...(node.spec.taints?.flatMap(taintLines) ?? ['It has no taints.']),
    ...evictionLines(node, world),
    `Its Pods request ${loadOf(node, world.view).map(describeLoad).join(', and ')}.`,
  ];
}

export const node: Subject = {
  names: namesOf('nodes'),
  usage: 'node NAME',
  summary: 'why it is not ready, and what it keeps away',
  explain: (inquiry) => nodeStory(findObject('nodes', inquiry), inquiry.world),
};
