import { matchesSelector } from '../../../base/labels.ts';
import type { Pod, PodAffinityTerm } from '../../api/generated/types.ts';
import { domainsChanged, nodeCameToPass, residentTransition } from '../changes.ts';
import type { PodQuery } from '../node-state.ts';
import type { Attempt, Filter, NodeTest } from '../plugin.ts';
import { countByDomain, queryOfTerm, requiredPodTerms } from '../pod-selection.ts';

/** A Pod that keeps this one out of its domain. */
interface Conflict {
  term: PodAffinityTerm;
  domain: string;
  other: Pod;
}

/** Only a Pod that matches all the terms at once counts as company. */
function affinityTest({ pod, nodes, view }: Attempt): NodeTest {
  const terms = requiredPodTerms(pod, 'podAffinity');
  const queries = terms.map((term) => queryOfTerm(term, pod, view));
  const company: PodQuery = {
    key: queries.map(({ key }) => key).join(),
    matches: (other) => queries.every(({ matches }) => matches(other)),
  };
  const rules = terms.map((term) => ({ term, counts: countByDomain(nodes, term.topologyKey, company) }));
  // The first of a group of Pods that want each other's company may go anywhere, or none could start.
  const isFirst = company.matches(pod) && rules.every(({ counts }) => [...counts.values()].every((count) => !count));
  return (node) =>
    rules.flatMap(({ term, counts }) => {
      const domain = node.label(term.topologyKey);
      if (domain !== undefined && (isFirst || counts.get(domain))) return [];
      const message = "node(s) didn't match pod affinity rules";
      return [{ message, cause: { kind: 'pod-affinity', term, domain }, preemptable: false }];
    });
}

function podsShunned({ pod, nodes, view }: Attempt): Conflict[] {
  return requiredPodTerms(pod, 'podAntiAffinity').flatMap((term) => {
    const query = queryOfTerm(term, pod, view);
    return nodes.flatMap((node) => {
      const domain = node.label(term.topologyKey);
      const [other] = node.matching(query);
      return other && domain !== undefined ? [{ term, domain, other }] : [];
    });
  });
}

function podsThatShun({ pod, nodes, view }: Attempt): Conflict[] {
  const conflicts: Conflict[] = [];
  for (const node of nodes) {
    for (const { example: other } of node.podsWithAffinity()) {
      for (const term of requiredPodTerms(other, 'podAntiAffinity')) {
        const domain = node.label(term.topologyKey);
        if (domain !== undefined && queryOfTerm(term, other, view).matches(pod))
          conflicts.push({ term, domain, other });
      }
    }
  }
  return conflicts;
}

function conflictTest(conflicts: Conflict[], kind: 'pod-anti-affinity' | 'repelled', message: string): NodeTest {
  return (node) =>
    conflicts
      .filter(({ term, domain }) => node.label(term.topologyKey) === domain)
      .map((conflict) => ({ message, cause: { kind, ...conflict }, preemptable: true }));
}

function selects(owner: Pod | undefined, sort: 'podAffinity' | 'podAntiAffinity', other: Pod | undefined): boolean {
  if (!owner || !other) return false;
  return requiredPodTerms(owner, sort).some(({ labelSelector }) =>
    matchesSelector(labelSelector, other.metadata.labels),
  );
}

export const podAffinity: Filter = {
  name: 'InterPodAffinity',
  prepare(attempt): NodeTest {
    const tests = [
      affinityTest(attempt),
      conflictTest(podsShunned(attempt), 'pod-anti-affinity', "node(s) didn't match pod anti-affinity rules"),
      conflictTest(podsThatShun(attempt), 'repelled', "node(s) didn't satisfy existing pods anti-affinity rules"),
    ];
    return (node) => tests.flatMap((test) => test(node));
  },
  retryAfter(change, pod): boolean {
    const terms = [...requiredPodTerms(pod, 'podAffinity'), ...requiredPodTerms(pod, 'podAntiAffinity')];
    const topologyKeys = terms.map(({ topologyKey }) => topologyKey);
    if (domainsChanged(change, topologyKeys) || nodeCameToPass(change, () => true)) return true;
    const { before, after } = residentTransition(change);
    const attracts = (other?: Pod): boolean => selects(pod, 'podAffinity', other);
    const repels = (other?: Pod): boolean =>
      selects(pod, 'podAntiAffinity', other) || selects(other, 'podAntiAffinity', pod);
    return (attracts(after) && !attracts(before)) || (repels(before) && !repels(after));
  },
};
