import type { Probe } from '../probe.ts';
import { nodeReady } from './node-ready.ts';
import { unit } from './unit.ts';

export const HOST_PROBES: readonly Probe[] = [nodeReady, unit];
