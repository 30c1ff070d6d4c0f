import { sum } from 'es-toolkit';
import { MAX_SCORE, type Score } from '../plugin.ts';

/** Prefers the node that would have the largest share of its CPU and memory left. */
export const leastAllocated: Score = {
  name: 'NodeResourcesFit',
  weight: 1,
  rate({ demands }, feasible): number[] {
    return feasible.map((node) => {
      const offered = ['cpu', 'memory'].filter((resource) => node.allocatable(resource) > 0);
      const shares = offered.map((resource) => {
        const allocatable = node.allocatable(resource);
        const left = allocatable - node.assumedUse(resource) - (demands.assumedUse.get(resource) ?? 0);
        return Math.floor((MAX_SCORE * Math.max(left, 0)) / allocatable);
      });
      return Math.floor(sum(shares) / Math.max(shares.length, 1));
    });
  },
};
