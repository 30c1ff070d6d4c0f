import type { Node, Pod } from '../api/generated/types.ts';
import type { ClusterView } from '../api/view.ts';
import { decide } from './decision.ts';
import { demandsOf } from './demands.ts';
import { FILTERS } from './filters/index.ts';
import { podsHolding } from './node-cache.ts';
import { NodeState } from './node-state.ts';
import type { Attempt, Objection } from './plugin.ts';

export const DEFAULT_SCHEDULER = 'default-scheduler';

export interface NodeVerdict {
  node: Node;
  /** Of every filter, in the scheduler's order; none where the Pod fits. */
  objections: (Objection & { filter: string })[];
}

export interface Suppositions {
  /** Nodes as they might be. Each takes the place of the one with its name, or joins the others. */
  nodes?: readonly Node[];
  /** Pods to think away, such as the other replicas. The Pod itself always is. */
  without?(pod: Pod): boolean;
}

/** Why the scheduler does not look at a Pod at all. */
export type Hold = { kind: 'other-scheduler'; schedulerName: string } | { kind: 'gated'; gates: string[] };

export function holdOn({ spec: { schedulerName = DEFAULT_SCHEDULER, schedulingGates = [] } }: Pod): Hold | undefined {
  if (schedulerName !== DEFAULT_SCHEDULER) return { kind: 'other-scheduler', schedulerName };
  return schedulingGates.length > 0 ? { kind: 'gated', gates: schedulingGates.map(({ name }) => name) } : undefined;
}

function attemptOf(view: ClusterView, given: Pod, { nodes = [], without }: Suppositions): Attempt {
  // A node that the scheduler chose is its answer, not a demand of the Pod.
  const pod = view.wasScheduled(given) ? { ...given, spec: { ...given.spec, nodeName: undefined } } : given;
  const byName = new Map([...view.list('nodes'), ...nodes].map((node) => [node.metadata.name, node]));
  const stays = (other: Pod): boolean => other.metadata.uid !== pod.metadata.uid && !without?.(other);
  const states = [...byName].map(([name, node]) => new NodeState(node, podsHolding(view, name).filter(stays)));
  return { pod, demands: demandsOf(pod), nodes: states, view };
}

/** What every filter says of every node, were the Pod to be scheduled now. */
export function verdictsFor(view: ClusterView, pod: Pod, suppositions: Suppositions = {}): NodeVerdict[] {
  const attempt = attemptOf(view, pod, suppositions);
  const tests = FILTERS.map((filter) => {
    const refusal = filter.refuse?.(attempt);
    return { filter: filter.name, test: refusal ? (): Objection[] => [refusal] : filter.prepare(attempt) };
  });
  return attempt.nodes.map((state) => ({
    node: state.node,
    objections: tests.flatMap(({ filter, test }) => test(state).map((objection) => ({ ...objection, filter }))),
  }));
}

/** The nodes among which the scheduler would draw lots, having the highest score; none where the Pod fits nowhere. */
export function favouriteNodes(view: ClusterView, pod: Pod, suppositions: Suppositions = {}): Node[] {
  const decision = decide(attemptOf(view, pod, suppositions), []);
  return decision.kind === 'placed' ? decision.best.map(({ node }) => node) : [];
}
