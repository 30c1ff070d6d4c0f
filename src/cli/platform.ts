import { randomInt } from 'node:crypto';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Release, WORLD_RELEASES } from '../releases/index.ts';
import { errorCodeOf, RequestError } from '../trainer/errors.ts';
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

function sandboxRelease(): Release | undefined {
  const wanted = process.env.CKA_TRAINER_KUBERNETES?.trim();
  if (!wanted) return undefined;
  const release = WORLD_RELEASES.find(({ minor, version }) =>
    [`v${minor}`, version].includes(wanted.replace(/^v?/, 'v')),
  );
  if (release) return release;
  const known = WORLD_RELEASES.map(({ minor }) => minor).join(', ');
  throw new RequestError(`CKA_TRAINER_KUBERNETES is ${JSON.stringify(wanted)}, and must be one of ${known}`);
}

export const platform: Platform = {
  pid: process.pid,
  isRunning,
  now: () => Date.now(),
  elapsed: () => performance.now(),
  wait: (milliseconds) => (milliseconds === 0 ? setImmediate() : setTimeout(milliseconds, undefined, { ref: false })),
  pickSeed: () => randomInt(1, SEED_BOUND),
  sandboxRelease,
  onFault: process.env.CKA_TRAINER_DEBUG ? console.error : undefined,
};
