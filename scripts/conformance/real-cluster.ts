// What the two real clusters, control-plane/ and nodes/, have in common.
import { setTimeout } from 'node:timers/promises';
import type { Step } from './case-file.ts';

export interface RealCluster {
  /** Runs the steps in one new bash, and gives them back with their results. */
  run(steps: Step[]): Promise<Step[]>;
  /** Ends its processes and removes its files. That also happens when this process exits. */
  stop(): void;
}

const TRIES = 600;
const MILLISECONDS_BETWEEN_TRIES = 200;

export async function until<Found>(what: string, find: () => Promise<Found | false | undefined>): Promise<Found> {
  for (let tries = 0; tries < TRIES; tries++) {
    const found = await find().catch(() => undefined);
    if (found) return found;
    await setTimeout(MILLISECONDS_BETWEEN_TRIES);
  }
  throw new Error(`timed out waiting for ${what}`);
}

/** Gives a function that cleans up, once. If nobody calls it, the end of the process does, also by a signal. */
export function cleanUpAtExit(cleanUp: () => void): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  const exit = (): never => process.exit(130);
  let isDone = false;
  function stop(): void {
    if (isDone) return;
    isDone = true;
    process.off('exit', stop);
    for (const signal of signals) process.off(signal, exit);
    cleanUp();
  }
  process.on('exit', stop);
  for (const signal of signals) process.on(signal, exit);
  return stop;
}
