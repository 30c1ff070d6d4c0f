import { sumOf } from '../../../base/sums.ts';
import type { Pod, WeightedPodAffinityTerm } from '../../api/generated/types.ts';
import { type Attempt, MAX_SCORE, type Score } from '../plugin.ts';
import { queryOfTerm, requiredPodTerms } from '../pod-selection.ts';

/** A weight for or against all the nodes of one domain. */
interface Pull {
  topologyKey: string;
  domain: string | undefined;
  weight: number;
}

/** Anti-affinity is affinity with a negative weight. */
function preferencesOf({ spec: { affinity } }: Pod): WeightedPodAffinityTerm[] {
  const against = affinity?.podAntiAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
  return [
    ...(affinity?.podAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []),
    ...against.map(({ podAffinityTerm, weight }) => ({ podAffinityTerm, weight: -weight })),
  ];
}

function ownPulls({ pod, nodes, view }: Attempt): Pull[] {
  return preferencesOf(pod).flatMap(({ podAffinityTerm, weight }) => {
    const query = queryOfTerm(podAffinityTerm, pod, view);
    const { topologyKey } = podAffinityTerm;
    return nodes.map((node) => ({
      topologyKey,
      domain: node.label(topologyKey),
      weight: weight * node.matching(query).size,
    }));
  });
}

/** The wishes of Pods that already run count too, a required affinity with the least weight. */
function pullsOfOthers({ pod, nodes, view }: Attempt): Pull[] {
  return nodes.flatMap((node) =>
    node.podsWithAffinity().flatMap(({ example, count }) => {
      const required = requiredPodTerms(example, 'podAffinity').map((term) => ({ podAffinityTerm: term, weight: 1 }));
      return [...required, ...preferencesOf(example)]
        .filter(({ podAffinityTerm }) => queryOfTerm(podAffinityTerm, example, view).matches(pod))
        .map(({ podAffinityTerm: { topologyKey }, weight }) => ({
          topologyKey,
          domain: node.label(topologyKey),
          weight: weight * count,
        }));
    }),
  );
}

export const podAffinity: Score = {
  weight: 2,
  rate(attempt, feasible): number[] {
    const pulls = [...ownPulls(attempt), ...pullsOfOthers(attempt)].filter(({ domain }) => domain !== undefined);
    const sums = feasible.map((node) =>
      sumOf(pulls, ({ topologyKey, domain, weight }) => (node.label(topologyKey) === domain ? weight : 0)),
    );
    const lowest = Math.min(...sums);
    const range = Math.max(...sums) - lowest;
    return sums.map((sum) => (range === 0 ? 0 : Math.floor((MAX_SCORE * (sum - lowest)) / range)));
  },
};
