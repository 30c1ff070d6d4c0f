import { parseQuantity, quantityProblem, unitsOf } from '../../../base/quantity.ts';
import { StartError } from './start-error.ts';

/** By signal, such as `memory.available`: a quantity or a percentage, below which Pods are evicted. */
export type Thresholds = Readonly<Record<string, string>>;

export const DEFAULT_THRESHOLDS: Thresholds = {
  'imagefs.available': '15%',
  'imagefs.inodesFree': '5%',
  'memory.available': '100Mi',
  'nodefs.available': '10%',
  'nodefs.inodesFree': '5%',
};

const SIGNAL = /^((allocatableMemory|memory|pid)\.available|(nodefs|imagefs|containerfs)\.(available|inodesFree))$/;

export function checkThresholds(thresholds: Thresholds): void {
  for (const [signal, text] of Object.entries(thresholds)) {
    if (!SIGNAL.test(signal)) throw new StartError(`unsupported eviction signal ${signal}`);
    if (!/^[\d.]+%$/.test(text)) {
      if (!parseQuantity(text)) throw new StartError(quantityProblem(text));
    } else if (Number.parseFloat(text) > 100)
      throw new StartError(`eviction percentage threshold ${signal} must be <= 100%: ${text}`);
  }
}

/** In bytes. `0%` and `100%` switch a signal off. */
export function leastAvailable(threshold: string | undefined, capacity: number): number {
  if (threshold === undefined || threshold === '100%') return 0;
  return threshold.endsWith('%') ? Math.floor((capacity * Number.parseFloat(threshold)) / 100) : unitsOf(threshold);
}
