// `node -e 0`, timed between the runs of a row, so that a change in the machine's speed touches both alike.
import { execFileSync } from 'node:child_process';
import { median, medianOf } from './timing.ts';

const LEAST_SAMPLES = 11;

export const allSamples: number[] = [];
let samplesOfRow: number[] = [];

export function sampleYardstick(): void {
  const start = performance.now();
  execFileSync(process.execPath, ['-e', '0']);
  samplesOfRow.push(performance.now() - start);
}

export function medianBesideYardstick(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  return medianOf(runs, (run) => {
    sampleYardstick();
    return measure(run);
  });
}

/** Uses the samples since the last call. A row that has taken too few gets the rest now. */
export function ratioOf(time: number): number {
  while (samplesOfRow.length < LEAST_SAMPLES) sampleYardstick();
  const ratio = time / median(samplesOfRow);
  allSamples.push(...samplesOfRow);
  samplesOfRow = [];
  return ratio;
}
