import { matchesNodeTerm } from '../node-selection.ts';
import { relativeToHighest, type Score } from '../plugin.ts';

export const nodeAffinity: Score = {
  name: 'NodeAffinity',
  weight: 2,
  rate({ pod }, feasible): number[] {
    const terms = pod.spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
    const sums = feasible.map(({ node }) =>
      terms.reduce((sum, { preference, weight }) => sum + (matchesNodeTerm(preference, node) ? weight : 0), 0),
    );
    return relativeToHighest(sums);
  },
};
