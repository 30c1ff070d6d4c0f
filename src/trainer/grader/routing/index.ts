import type { Probe } from '../probe.ts';
import { routed } from './routed.ts';

export const ROUTING_PROBES: readonly Probe[] = [routed];
