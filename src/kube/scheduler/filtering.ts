import { groupedBy } from '../../base/groups.ts';
import type { Pod } from '../api/generated/types.ts';
import { priorityOf } from './demands.ts';
import { FILTERS } from './filters/index.ts';
import type { NodeState } from './node-state.ts';
import type { Attempt, Filter } from './plugin.ts';

/** A node turned down, by the first filter that objects. */
export interface Rejection {
  filter: Filter;
  messages: string[];
  preemptable: boolean;
}

export type Judge = (node: NodeState) => Rejection | undefined;

function judgeOf(attempt: Attempt): Judge {
  const tests = FILTERS.map((filter) => ({ filter, test: filter.prepare(attempt) }));
  return (node) => {
    for (const { filter, test } of tests) {
      const objections = test(node).slice(0, filter.reportsAll ? undefined : 1);
      if (objections.length === 0) continue;
      const messages = objections.map(({ message }) => message);
      return { filter, messages, preemptable: objections.every(({ preemptable }) => preemptable) };
    }
    return undefined;
  };
}

export function withNode(attempt: Attempt, changed: NodeState): Attempt {
  return { ...attempt, nodes: attempt.nodes.map((node) => (node.name === changed.name ? changed : node)) };
}

/** Judges nodes as they are, and as they will be once the Pods that preempted others there have moved in. */
export function createJudge(attempt: Attempt, nominees: readonly Pod[]): Judge {
  const { pod } = attempt;
  const ahead = nominees.filter(
    (other) => other.metadata.uid !== pod.metadata.uid && priorityOf(other) >= priorityOf(pod),
  );
  const judge = judgeOf(attempt);
  return (node) => {
    const promised = ahead.filter(({ status }) => status.nominatedNodeName === node.name);
    if (promised.length === 0) return judge(node);
    const fuller = node.copy();
    for (const other of promised) fuller.add(other);
    return judgeOf(withNode(attempt, fuller))(fuller) ?? judge(node);
  };
}

/** `0/3 nodes are available: 1 Insufficient cpu, 2 node(s) were unschedulable.` */
export function summarise(nodeCount: number, messages: readonly string[]): string {
  const repeats = groupedBy(messages, (message) => message);
  const reasons = [...repeats].map(([message, { length }]) => `${length} ${message}`).sort();
  return `0/${nodeCount} nodes are available: ${reasons.join(', ')}.`;
}
