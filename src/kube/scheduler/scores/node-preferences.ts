import { sumOf } from '../../../base/sums.ts';
import { untoleratedTaints } from '../../api/taints.ts';
import { matchesNodeTerm } from '../node-selection.ts';
import { MAX_SCORE, type Score } from '../plugin.ts';

/** Scales so that the highest is MAX_SCORE. */
function relativeToHighest(values: readonly number[]): number[] {
  const highest = Math.max(...values);
  return values.map((value) => (highest === 0 ? 0 : Math.floor((MAX_SCORE * value) / highest)));
}

export const taints: Score = {
  weight: 3,
  rate({ pod }, feasible): number[] {
    const counts = feasible.map(
      ({ node }) => untoleratedTaints(node.spec.taints, pod.spec.tolerations, ['PreferNoSchedule']).length,
    );
    return relativeToHighest(counts).map((penalty) => MAX_SCORE - penalty);
  },
};

export const nodeAffinity: Score = {
  weight: 2,
  rate({ pod }, feasible): number[] {
    const terms = pod.spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
    const sums = feasible.map(({ node }) =>
      sumOf(terms, ({ preference, weight }) => (matchesNodeTerm(preference, node) ? weight : 0)),
    );
    return relativeToHighest(sums);
  },
};
