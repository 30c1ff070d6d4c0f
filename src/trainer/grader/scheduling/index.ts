import type { Probe } from '../probe.ts';
import { apart } from './apart.ts';
import { cordoned } from './cordoned.ts';
import { drained } from './drained.ts';
import { evicted } from './evicted.ts';
import { follows } from './follows.ts';
import { meetsStandard } from './meets-standard.ts';
import { nodesUnchanged } from './nodes-unchanged.ts';
import { prefers } from './prefers.ts';
import { schedulable } from './schedulable.ts';
import { scheduled } from './scheduled.ts';
import { taint } from './taint.ts';
import { tolerates } from './tolerates.ts';

export const SCHEDULING_PROBES: readonly Probe[] = [
  taint,
  nodesUnchanged,
  cordoned,
  drained,
  tolerates,
  evicted,
  schedulable,
  scheduled,
  prefers,
  follows,
  apart,
  meetsStandard,
];
