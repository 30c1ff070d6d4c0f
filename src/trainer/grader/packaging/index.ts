import type { Probe } from '../probe.ts';
import { kustomized } from './kustomized.ts';
import { release } from './release.ts';

export const PACKAGING_PROBES: readonly Probe[] = [release, kustomized];
