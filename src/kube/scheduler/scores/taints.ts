import { untoleratedTaints } from '../../api/taints.ts';
import { MAX_SCORE, relativeToHighest, type Score } from '../plugin.ts';

export const taints: Score = {
  name: 'TaintToleration',
  weight: 3,
  rate({ pod }, feasible): number[] {
    const counts = feasible.map(
      ({ node }) => untoleratedTaints(node.spec.taints, pod.spec.tolerations, ['PreferNoSchedule']).length,
    );
    return relativeToHighest(counts).map((penalty) => MAX_SCORE - penalty);
  },
};
