import type { Probe } from '../probe.ts';
import { bound } from './bound.ts';
import { defaultClass } from './default-class.ts';
import { mounts } from './mounts.ts';
import { stored } from './stored.ts';

export const STORAGE_PROBES: readonly Probe[] = [bound, mounts, stored, defaultClass];
