import type { Probe } from '../probe.ts';
import { access } from './access.ts';

export const ACCESS_PROBES: readonly Probe[] = [access];
