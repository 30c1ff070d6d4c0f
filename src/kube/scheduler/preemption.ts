import { matchesSelector, requirementsOf } from '../../base/labels.ts';
import { compareRanks } from '../../base/ranks.ts';
import { sumOf } from '../../base/sums.ts';
import type { Pod, PodDisruptionBudget } from '../api/generated/types.ts';
import { conditionOf, isBeingDeleted } from '../api/objects.ts';
import type { ClusterView } from '../api/view.ts';
import { priorityOf } from './demands.ts';
import { createJudge, type Rejection, summarise, withNode } from './filtering.ts';
import type { NodeState } from './node-state.ts';
import type { Attempt } from './plugin.ts';

export const PREEMPTION_REASON = 'PreemptionByScheduler';

export interface Candidate {
  nodeName: string;
  victims: Pod[];
  budgetViolations: number;
}

export type Preemption =
  { kind: 'found'; candidate: Candidate } | { kind: 'not-eligible' | 'no-candidate'; message: string };

const startOf = ({ status }: Pod): number =>
  status.startTime ? Date.parse(status.startTime) : Number.MAX_SAFE_INTEGER;

function lesserPods(node: NodeState, pod: Pod): Pod[] {
  const priority = priorityOf(pod);
  return [...node.matching({ key: `priority<${priority}`, matches: (other) => priorityOf(other) < priority })];
}

/** The Pods whose loss would overdraw a disruption budget, were they all removed in this order. */
function protectedAmong(pods: readonly Pod[], view: ClusterView): Pod[] {
  const spent = new Map<PodDisruptionBudget, number>();
  return pods.filter(({ metadata }) => {
    const budgets = view
      .list('poddisruptionbudgets.policy', metadata.namespace)
      .filter(
        ({ spec: { selector = {} } }) => requirementsOf(selector).length && matchesSelector(selector, metadata.labels),
      );
    for (const budget of budgets) spent.set(budget, (spent.get(budget) ?? 0) + 1);
    return budgets.some((budget) => (spent.get(budget) ?? 0) > budget.status.disruptionsAllowed);
  });
}

/** Takes all lesser Pods off the node, then puts back as many as fit: the protected first, then by importance. */
function candidateOn(node: NodeState, attempt: Attempt, nominees: readonly Pod[]): Candidate | string[] {
  const lesser = lesserPods(node, attempt.pod).sort((a, b) => priorityOf(b) - priorityOf(a) || startOf(a) - startOf(b));
  if (lesser.length === 0) return ['No preemption victims found for incoming pod'];
  const trial = node.copy();
  const judgeTrial = (): Rejection | undefined => createJudge(withNode(attempt, trial), nominees)(trial);
  for (const pod of lesser) trial.remove(pod);
  const rejection = judgeTrial();
  if (rejection) return rejection.messages;

  const guarded = protectedAmong(lesser, attempt.view);
  const victims: Pod[] = [];
  for (const pod of new Set([...guarded, ...lesser])) {
    trial.add(pod);
    if (!judgeTrial()) continue;
    trial.remove(pod);
    victims.push(pod);
  }
  return { nodeName: node.name, victims, budgetViolations: victims.filter((pod) => guarded.includes(pod)).length };
}

/** What a candidate costs, the weightiest measure first. */
function harmOf({ victims, budgetViolations }: Candidate): number[] {
  const highest = Math.max(...victims.map(priorityOf));
  // The offset makes each victim add to the sum, also one of negative priority.
  const sum = sumOf(victims, (pod) => priorityOf(pod) + 2 ** 31);
  const earliestStart = Math.min(...victims.filter((pod) => priorityOf(pod) === highest).map(startOf));
  return [budgetViolations, highest, sum, victims.length, -earliestStart];
}

function awaitsVictims({ pod, nodes }: Attempt, rejections: ReadonlyMap<NodeState, Rejection>): boolean {
  const nominated = nodes.find(({ name }) => name === pod.status.nominatedNodeName);
  if (!nominated || !rejections.get(nominated)?.preemptable) return false;
  return lesserPods(nominated, pod).some(
    (other) => isBeingDeleted(other) && conditionOf(other.status, 'DisruptionTarget')?.reason === PREEMPTION_REASON,
  );
}

/** Looks for the node on which removing Pods of lower priority makes room at the least harm. */
export function planPreemption(
  attempt: Attempt,
  rejections: ReadonlyMap<NodeState, Rejection>,
  nominees: readonly Pod[],
): Preemption {
  if (attempt.pod.spec.preemptionPolicy === 'Never') {
    return { kind: 'not-eligible', message: 'not eligible due to preemptionPolicy=Never.' };
  }
  if (awaitsVictims(attempt, rejections)) {
    return { kind: 'not-eligible', message: 'not eligible due to a terminating pod on the nominated node.' };
  }
  const outcomes = attempt.nodes.map((node) =>
    rejections.get(node)?.preemptable
      ? candidateOn(node, attempt, nominees)
      : ['Preemption is not helpful for scheduling'],
  );
  const candidates = outcomes.filter((outcome): outcome is Candidate => !Array.isArray(outcome));
  const [candidate] = candidates.sort((a, b) => compareRanks(harmOf(a), harmOf(b)));
  if (candidate) return { kind: 'found', candidate };
  return { kind: 'no-candidate', message: summarise(attempt.nodes.length, outcomes.filter(Array.isArray).flat()) };
}
