import { sumOf } from '../../../base/sums.ts';
import { matchesNodeTerm } from '../node-selection.ts';
import { relativeToHighest, type Score } from '../plugin.ts';

export const nodeAffinity: Score = {
  name: 'NodeAffinity',
  weight: 2,
  rate({ pod }, feasible): number[] {
    const terms = pod.spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
    const sums = feasible.map(({ node }) =>
      sumOf(terms, ({ preference, weight }) => (matchesNodeTerm(preference, node) ? weight : 0)),
    );
    return relativeToHighest(sums);
  },
};
