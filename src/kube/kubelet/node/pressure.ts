import { MEBIBYTE, unitsOf } from '../../../base/quantity.ts';
import { sumOf } from '../../../base/sums.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Pod } from '../../api/generated/types.ts';
import { podRequests, qosClassOf } from '../../api/pod-resources.ts';
import { priorityOf } from '../../scheduler/demands.ts';
import type { PodWorker } from '../pod/pod-worker.ts';
import type { Failure } from '../pod/sandbox.ts';
import { isStaticPod } from '../pod/static.ts';

/** The kubelet's default hard thresholds. */
const LEAST_MEMORY = 100 * MEBIBYTE;
const LEAST_DISK_SHARE = 0.1;
const CRITICAL_PRIORITY = 2_000_000_000;

export interface Pressure {
  condition: 'MemoryPressure' | 'DiskPressure';
  resource: 'memory' | 'ephemeral-storage';
  threshold: number;
  available: number;
}

export function isLowOnDisk(machine: Machine): boolean {
  const { available, capacity } = machine.disk();
  return available < Math.floor(capacity * LEAST_DISK_SHARE);
}

export function pressuresOn(machine: Machine): Pressure[] {
  const disk = machine.disk();
  const signals: Pressure[] = [
    { condition: 'MemoryPressure', resource: 'memory', threshold: LEAST_MEMORY, available: machine.memory().available },
    {
      condition: 'DiskPressure',
      resource: 'ephemeral-storage',
      threshold: Math.floor(disk.capacity * LEAST_DISK_SHARE),
      available: disk.available,
    },
  ];
  return signals.filter(({ available, threshold }) => available < threshold);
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
  const quantity = resource === 'memory' ? `${threshold / MEBIBYTE}Mi` : threshold;
  const figures = `Threshold quantity: ${quantity}, available: ${Math.floor(available / 1024)}Ki.`;
  return { reason: 'Evicted', message: `The node was low on resource: ${resource}. ${figures} ` };
}
