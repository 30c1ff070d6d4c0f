import type { Probe } from '../probe.ts';
import { completed } from './completed.ts';
import { container } from './container.ts';
import { fires } from './fires.ts';
import { givesUp } from './gives-up.ts';
import { healthy } from './healthy.ts';
import { injected } from './injected.ts';
import { podSpec } from './pod-spec.ts';
import { rolledOut } from './rolled-out.ts';
import { rolls } from './rolls.ts';
import { running } from './running.ts';

export const WORKLOAD_PROBES: readonly Probe[] = [
  running,
  healthy,
  completed,
  podSpec,
  rolledOut,
  rolls,
  givesUp,
  container,
  injected,
  fires,
];
