import type { Probe } from '../probe.ts';
import { container } from './container.ts';
import { podSpec } from './pod-spec.ts';
import { rolledOut } from './rolled-out.ts';
import { running } from './running.ts';

export const WORKLOAD_PROBES: readonly Probe[] = [running, podSpec, rolledOut, container];
