import { sumOf } from '../../base/sums.ts';
import type { Pod } from '../api/generated/types.ts';
import { createJudge, type Rejection, summarise } from './filtering.ts';
import { FILTERS } from './filters/index.ts';
import type { NodeState } from './node-state.ts';
import type { Attempt, Filter } from './plugin.ts';
import { type Preemption, planPreemption } from './preemption.ts';
import { SCORES } from './scores/index.ts';

export interface Failure {
  kind: 'unschedulable';
  message: string;
  /** The filters that turned a node down, which know what would be worth another try. */
  rejectedBy: Filter[];
  preemption?: Preemption;
}

/** `best` holds the nodes that share the highest score. */
export type Decision = { kind: 'placed'; best: NodeState[] } | Failure;

function bestOf(attempt: Attempt, feasible: NodeState[]): NodeState[] {
  if (feasible.length === 1) return feasible;
  const ratings = SCORES.map(({ weight, rate }) => rate(attempt, feasible).map((rating) => rating * weight));
  const totals = feasible.map((_, index) => sumOf(ratings, (rating) => rating[index]));
  const highest = Math.max(...totals);
  return feasible.filter((_, index) => totals[index] === highest);
}

function rejectionsOf(attempt: Attempt, nominees: readonly Pod[]): Map<NodeState, Rejection> {
  const judge = createJudge(attempt, nominees);
  const shortlists = FILTERS.map((filter) => ({ filter, names: filter.shortlist?.(attempt.pod) }));
  const rejections = new Map<NodeState, Rejection>();
  for (const node of attempt.nodes) {
    const filter = shortlists.find(({ names }) => names && !names.has(node.name))?.filter;
    const rejection = filter
      ? { filter, messages: [`node(s) didn't satisfy plugin(s) [${filter.name}]`], preemptable: false }
      : judge(node);
    if (rejection) rejections.set(node, rejection);
  }
  return rejections;
}

/** One cycle of the scheduler, without its effects. `nominees` are the Pods that wait for their victims to leave. */
export function decide(attempt: Attempt, nominees: readonly Pod[]): Decision {
  const { pod, nodes } = attempt;
  if (nodes.length === 0) {
    return { kind: 'unschedulable', message: 'no nodes available to schedule pods', rejectedBy: [...FILTERS] };
  }
  for (const filter of FILTERS) {
    const refusal = filter.refuse?.(attempt);
    if (!refusal) continue;
    // The plugin for device claims has not had its turn, and so fails to find its own notes.
    const message = `0/${nodes.length} nodes are available: ${refusal.message}. not found`;
    return { kind: 'unschedulable', message, rejectedBy: [filter] };
  }

  const rejections = rejectionsOf(attempt, nominees);
  const feasible = nodes.filter((node) => !rejections.has(node));
  const nominated = feasible.find(({ name }) => name === pod.status.nominatedNodeName);
  if (feasible.length > 0) return { kind: 'placed', best: nominated ? [nominated] : bestOf(attempt, feasible) };

  const messages = [...rejections.values()].flatMap((rejection) => rejection.messages);
  const rejectedBy = new Set([...rejections.values()].map(({ filter }) => filter));
  const preemption = planPreemption(attempt, rejections, nominees);
  return { kind: 'unschedulable', message: summarise(nodes.length, messages), rejectedBy: [...rejectedBy], preemption };
}
