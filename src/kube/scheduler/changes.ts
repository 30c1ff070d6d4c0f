import { deepEqual } from '../../base/json.ts';
import type { Node, Pod } from '../api/generated/types.ts';
import { isPodFinished } from '../api/pods.ts';
import type { Change } from '../api/view.ts';

/** An object before and after a change; a side is missing where it was not there. */
interface Transition<T> {
  before?: T | undefined;
  after?: T | undefined;
}

function transitionOf<T>({ type, object, previous }: Change): Transition<T> {
  return (type === 'deleted' ? { before: object } : { before: previous, after: object }) as Transition<T>;
}

export function nodeTransition(change: Change): Transition<Node> {
  return change.resource === 'nodes' ? transitionOf(change) : {};
}

/** To the scheduler a Pod arrives when it is bound, and leaves when it finishes. */
export function residentTransition(change: Change): Transition<Pod> {
  if (change.resource !== 'pods') return {};
  const { before, after } = transitionOf<Pod>(change);
  const resident = (pod?: Pod): Pod | undefined => (pod?.spec.nodeName && !isPodFinished(pod) ? pod : undefined);
  return { before: resident(before), after: resident(after) };
}

/** Whether a node passes a test that it failed before, or is new and passes it. */
export function nodeCameToPass(change: Change, passes: (node: Node) => boolean): boolean {
  const { before, after } = nodeTransition(change);
  return after !== undefined && passes(after) && !(before && passes(before));
}

/** A Pod that lacks room or a matching node is tried again at any such change, though none can help it. */
export function taintsChanged(change: Change): boolean {
  const { before, after } = nodeTransition(change);
  return before !== undefined && after !== undefined && !deepEqual(before.spec.taints, after.spec.taints);
}

/** Whether a node joined or left one of the domains that these labels mark out. */
export function domainsChanged(change: Change, topologyKeys: readonly string[]): boolean {
  const { before, after } = nodeTransition(change);
  return topologyKeys.some((key) => before?.metadata.labels?.[key] !== after?.metadata.labels?.[key]);
}

/** Whether a change could matter to a waiting Pod. Most are reports of status, which cannot. */
export function concernsScheduling(change: Change): boolean {
  if (change.resource === 'events' || change.resource === 'leases.coordination.k8s.io') return false;
  if (change.resource === 'nodes') {
    const { before, after } = nodeTransition(change);
    const facts = (node?: Node): unknown => node && [node.metadata.labels, node.spec, node.status.allocatable];
    return !deepEqual(facts(before), facts(after));
  }
  if (change.resource !== 'pods') return true;
  const { before, after } = residentTransition(change);
  const facts = (pod?: Pod): unknown => pod && [pod.metadata.labels, pod.metadata.generation];
  return !deepEqual(facts(before), facts(after));
}
