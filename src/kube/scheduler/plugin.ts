import type { ControllerContext } from '../api/controller.ts';
import type { Node, Pod } from '../api/generated/types.ts';
import type { Change, ClusterView } from '../api/view.ts';
import type { Cause } from './cause.ts';
import type { Demands } from './demands.ts';
import type { NodeState } from './node-state.ts';

/** A Pod, and the cluster in which it is to be placed. */
export interface Attempt {
  pod: Pod;
  demands: Demands;
  nodes: readonly NodeState[];
  view: ClusterView;
}

export interface Objection {
  /** In Kubernetes' words: `node(s) had untolerated taint(s)`. */
  message: string;
  cause: Cause;
  /** Whether removing other Pods could lift it. */
  preemptable: boolean;
}

export type NodeTest = (node: NodeState) => Objection[];

export interface Filter {
  /** The plugin's name in Kubernetes. */
  name: string;
  /** A reason why no node at all will do, found before any is looked at. */
  refuse?(attempt: Attempt): Objection | undefined;
  /** The only nodes worth looking at, where the Pod names them. */
  shortlist?(pod: Pod): ReadonlySet<string> | undefined;
  /** Gives the test of one node: all that is wrong with it, the reason that Kubernetes reports first. */
  prepare(attempt: Attempt): NodeTest;
  /** Set where Kubernetes reports each of a node's objections, not only the first. */
  reportsAll?: boolean;
  /** Whether a Pod that this filter turned down is worth another try after a change to any other object. */
  retryAfter(change: Change, pod: Pod): boolean;
  /** Runs once a node is chosen. On false the Pod waits unbound, until `retryAfter` says to try again. */
  beforeBind?(pod: Pod, node: Node, context: ControllerContext): boolean;
}

export interface Score {
  weight: number;
  /** From 0 to MAX_SCORE for each of the nodes that passed the filters, in their order. */
  rate(attempt: Attempt, feasible: readonly NodeState[]): number[];
}

export const MAX_SCORE = 100;
