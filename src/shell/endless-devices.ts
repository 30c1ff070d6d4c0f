import { createHash } from 'node:crypto';
import { LIMITS } from '../base/limits.ts';

/** Enough for any password or key, and little enough to pass through `tr` at once. */
const RANDOM_BYTES = 64 * 1024;

export function isEndless(path: string): boolean {
  return path === '/dev/zero' || path === '/dev/urandom' || path === '/dev/random';
}

/** The start of a device that never ends. */
export function readEndless(path: string, seed: string): Uint8Array {
  if (path === '/dev/zero') return new Uint8Array(LIMITS.fileBytes);
  return createHash('shake256', { outputLength: RANDOM_BYTES }).update(seed).digest();
}
