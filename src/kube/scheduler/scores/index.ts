import type { Score } from '../plugin.ts';
import { balancedAllocation } from './balanced-allocation.ts';
import { imageLocality } from './image-locality.ts';
import { leastAllocated } from './least-allocated.ts';
import { nodeAffinity } from './node-affinity.ts';
import { podAffinity } from './pod-affinity.ts';
import { taints } from './taints.ts';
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
