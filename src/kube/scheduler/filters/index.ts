import type { Filter } from '../plugin.ts';
import { hostPorts } from './host-ports.ts';
import { nodeAffinity, nodeName } from './node-affinity.ts';
import { podAffinity } from './pod-affinity.ts';
import { resources } from './resources.ts';
import { taints, unschedulable } from './taints.ts';
import { topologySpread } from './topology-spread.ts';
import { volumeBinding } from './volumes-binding.ts';
import { volumeRestrictions } from './volumes-restrictions.ts';
import { volumeZone } from './volumes-zone.ts';

/** In the order of the default profile, which decides the reason that a node is reported under. */
export const FILTERS: readonly Filter[] = [
  unschedulable,
  nodeName,
  taints,
  nodeAffinity,
  hostPorts,
  resources,
  volumeRestrictions,
  volumeBinding,
  volumeZone,
  topologySpread,
  podAffinity,
];
