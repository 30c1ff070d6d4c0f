import type { Probe } from '../probe.ts';
import { routed } from './routed.ts';
import { servesOnly } from './serves-only.ts';

export const ROUTING_PROBES: readonly Probe[] = [routed, servesOnly];
