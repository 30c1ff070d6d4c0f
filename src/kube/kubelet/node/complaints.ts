// What a kubelet writes to its journal again and again, for as long as it is so.

import { goQuote } from '../../../base/go-format.ts';
import { NO_PLUGIN } from '../../../machine/cni.ts';
import type { Node } from '../../api/generated/types.ts';
import { keyOf } from '../../api/objects.ts';
import type { PodWorker } from '../pod/pod-worker.ts';
import type { LogLine } from '../service/kubelet-log.ts';
import type { Pressure } from './pressure.ts';

/** As much of a kubelet as its complaints are about. */
interface Kubelet {
  readonly name: string;
  readonly node: Node | undefined;
  readonly workers: ReadonlyMap<string, PodWorker>;
  readonly pressures: readonly Pressure[];
  readonly hasNetwork: boolean;
  readonly wasRegistered: boolean;
  isActive(): boolean;
  isHeard(): boolean;
}

function podComplaints({ pod, containers }: PodWorker): LogLine[] {
  const lines: LogLine[] = [];
  for (const [name, { waiting, current }] of containers) {
    if (!waiting) continue;
    const startError = current?.exit?.reason === 'StartError' ? [{ ...current.exit, reason: 'RunContainerError' }] : [];
    for (const { reason, message = '' } of [...startError, waiting]) {
      const error = `failed to "StartContainer" for "${name}" with ${reason}: ${goQuote(message)}`;
      const about = `pod="${keyOf(pod.metadata)}" podUID="${pod.metadata.uid}"`;
      lines.push(['E', 'pod_workers.go:1324', `"Error syncing pod, skipping" err=${goQuote(error)} ${about}`]);
    }
  }
  return lines;
}

function nodeComplaints(kubelet: Kubelet): LogLine[] {
  const { name, pressures, hasNetwork } = kubelet;
  const lines = pressures.slice(0, 1).flatMap(({ resource }): LogLine[] => [
    ['I', 'eviction_manager.go:381', `"Eviction manager: attempting to reclaim" resourceName="${resource}"`],
    ['I', 'eviction_manager.go:392', `"Eviction manager: must evict pod(s) to reclaim" resourceName="${resource}"`],
  ]);
  if (!hasNetwork) {
    const state = `NetworkReady=false reason:${NO_PLUGIN.reason} message:${NO_PLUGIN.message}`;
    lines.push(['E', 'kubelet.go:3011', `"Container runtime network not ready" networkReady="${state}"`]);
  }
  if (kubelet.wasRegistered && kubelet.isHeard() && !kubelet.node) {
    const error = goQuote(`error getting node "${name}": nodes "${name}" not found`);
    lines.push(['E', 'kubelet_node_status.go:486', `"Error updating node status, will retry" err=${error}`]);
  }
  return lines;
}

export function complaintsOf(kubelet: Kubelet): LogLine[] {
  if (!kubelet.isActive())
    return [['E', 'kubelet.go:2451', '"Skipping pod synchronization" err="container runtime is down"']];
  return [...nodeComplaints(kubelet), ...[...kubelet.workers.values()].flatMap(podComplaints)];
}
