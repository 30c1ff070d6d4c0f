import { sum } from 'es-toolkit';
import { MAX_SCORE, type Score } from '../plugin.ts';

/** Prefers the node that would have the largest share of its CPU and memory left. */
export const leastAllocated: Score = {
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

/** Prefers the node whose CPU and memory would be about equally taken. It ignores a Pod that requests neither. */
export const balancedAllocation: Score = {
  weight: 1,
  rate({ demands: { requests } }, feasible): number[] {
    if (!requests.get('cpu') && !requests.get('memory')) return feasible.map(() => 0);
    return feasible.map((node) => {
      const share = (resource: string): number =>
        Math.min((node.requested(resource) + (requests.get(resource) ?? 0)) / node.allocatable(resource), 1);
      const offersBoth = node.allocatable('cpu') > 0 && node.allocatable('memory') > 0;
      const deviation = offersBoth ? Math.abs(share('cpu') - share('memory')) / 2 : 0;
      return Math.floor((1 - deviation) * MAX_SCORE);
    });
  },
};
