import type { Score } from '../plugin.ts';
import { imageLocality } from './image-locality.ts';
import { nodeAffinity, taints } from './node-preferences.ts';
import { podAffinity } from './pod-affinity.ts';
import { balancedAllocation, leastAllocated } from './resources.ts';
import { topologySpread } from './topology-spread.ts';

export const SCORES: readonly Score[] = [
  taints,
  nodeAffinity,
  leastAllocated,
  topologySpread,
  podAffinity,
  balancedAllocation,
  imageLocality,
];
