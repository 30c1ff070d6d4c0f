import { randomInt } from 'node:crypto';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { errorCodeOf } from '../trainer/errors.ts';
import type { Platform } from '../trainer/platform.ts';

/** Short enough to be typed again. */
const SEED_BOUND = 1_000_000;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCodeOf(error) === 'EPERM';
  }
}

export const platform: Platform = {
  pid: process.pid,
  isRunning,
  now: () => Date.now(),
  elapsed: () => performance.now(),
  wait: (milliseconds, signal) =>
    milliseconds === 0 ? setImmediate() : setTimeout(milliseconds, undefined, { signal, ref: false }).catch(() => {}),
  pickSeed: () => randomInt(1, SEED_BOUND),
  onFault: process.env.CKA_TRAINER_DEBUG ? console.error : undefined,
};
