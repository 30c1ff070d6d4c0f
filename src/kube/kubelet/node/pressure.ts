import { MEBIBYTE, unitsOf } from '../../../base/quantity.ts';
import { sumOf } from '../../../base/sums.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Pod } from '../../api/generated/types.ts';
import { podRequests, qosClassOf } from '../../api/pod-resources.ts';
import { priorityOf } from '../../scheduler/demands.ts';
import type { PodWorker } from '../pod/pod-worker.ts';
import type { Failure } from '../pod/sandbox.ts';
import { isStaticPod } from '../pod/static.ts';
import { leastAvailable, type Thresholds } from '../service/eviction-settings.ts';

const CRITICAL_PRIORITY = 2_000_000_000;

export interface Pressure {
  condition: 'MemoryPressure' | 'DiskPressure';
  resource: 'memory' | 'ephemeral-storage';
  threshold: number;
  available: number;
}

/** Images and Pods share the one disk, so the higher of their thresholds is met first. */
function diskSignal(machine: Machine, thresholds: Thresholds): Pressure {
  const { available, capacity } = machine.disk();
  const least = ['imagefs.available', 'nodefs.available'].map((signal) => leastAvailable(thresholds[signal], capacity));
  return { condition: 'DiskPressure', resource: 'ephemeral-storage', threshold: Math.max(...least), available };
}

const isMet = ({ available, threshold }: Pressure): boolean => available < threshold;

export const isLowOnDisk = (machine: Machine, thresholds: Thresholds): boolean =>
  isMet(diskSignal(machine, thresholds));

export function pressuresOn(machine: Machine, thresholds: Thresholds): Pressure[] {
  const { available, capacity } = machine.memory();
  const threshold = leastAvailable(thresholds['memory.available'], capacity);
  const memory: Pressure = { condition: 'MemoryPressure', resource: 'memory', threshold, available };
  return [memory, diskSignal(machine, thresholds)].filter(isMet);
}

function isCritical(pod: Pod): boolean {
  return isStaticPod(pod) || priorityOf(pod) >= CRITICAL_PRIORITY;
}

/** Under memory pressure alone, only a Pod that asks for nothing is turned away. */
export function refusalUnder(pressures: readonly Pressure[], pod: Pod): Failure | undefined {
  const barring = pressures.filter(({ resource }) => resource !== 'memory' || qosClassOf(pod.spec) === 'BestEffort');
  if (barring.length === 0 || isCritical(pod)) return undefined;
  const conditions = barring.map(({ condition }) => condition).join(' ');
  return { reason: 'Evicted', message: `Pod was rejected: The node had condition: [${conditions}]. ` };
}

function memoryOverRequest(worker: PodWorker): number {
  const used = sumOf(worker.running(), ({ load }) => load.memoryBytes());
  return used - unitsOf(podRequests(worker.pod.spec).get('memory'));
}

/** First go those that use more than they asked for, then those of low priority, then the greediest. */
export function nextVictim(workers: readonly PodWorker[]): PodWorker | undefined {
  const candidates = workers.filter((worker) => !isCritical(worker.pod) && !worker.outcome());
  const ranked = candidates.map((worker) => ({ worker, excess: memoryOverRequest(worker) }));
  ranked.sort(
    (a, b) =>
      Number(b.excess > 0) - Number(a.excess > 0) ||
      priorityOf(a.worker.pod) - priorityOf(b.worker.pod) ||
      b.excess - a.excess,
  );
  return ranked[0]?.worker;
}

export function evictionFor({ resource, threshold, available }: Pressure): Failure {
  const quantity = threshold % MEBIBYTE === 0 && resource === 'memory' ? `${threshold / MEBIBYTE}Mi` : threshold;
  const figures = `Threshold quantity: ${quantity}, available: ${Math.floor(available / 1024)}Ki.`;
  return { reason: 'Evicted', message: `The node was low on resource: ${resource}. ${figures} ` };
}
