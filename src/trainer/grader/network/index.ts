import type { Probe } from '../probe.ts';
import { allowed, blocked, connects } from './connections.ts';
import { resolves } from './resolves.ts';
import { selects } from './selects.ts';
import { acceptsOnly, reachesOnly } from './tightness.ts';

export const NETWORK_PROBES: readonly Probe[] = [
  connects,
  allowed,
  blocked,
  acceptsOnly,
  reachesOnly,
  resolves,
  selects,
];
