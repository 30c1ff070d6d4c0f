import type { Node, Pod } from '../api/generated/types.ts';
import { isPodFinished } from '../api/pods.ts';
import type { Change, ClusterView } from '../api/view.ts';
import { NodeState } from './node-state.ts';

/** The state of every node, kept from one Pod to the next. Changes are noted, and worked in when it is next read. */
export class NodeCache {
  readonly #view: ClusterView;
  readonly #states = new Map<string, NodeState>();
  readonly #changedPods = new Map<string, Pod>();

  constructor(view: ClusterView) {
    this.#view = view;
  }

  notePod({ object, type }: Change<Pod>): void {
    const state = this.#states.get(object.spec.nodeName ?? '');
    if (!state) return;
    if (type === 'deleted' || isPodFinished(object)) {
      state.remove(object);
      this.#changedPods.delete(object.metadata.uid);
    } else {
      this.#changedPods.set(object.metadata.uid, object);
    }
  }

  noteNode({ object, type }: Change<Node>): void {
    if (type === 'deleted') this.#states.delete(object.metadata.name);
  }

  nodes(): NodeState[] {
    for (const pod of this.#changedPods.values()) this.#states.get(pod.spec.nodeName ?? '')?.add(pod);
    this.#changedPods.clear();
    return this.#view.list('nodes').map((node) => {
      const { name } = node.metadata;
      const state = this.#states.get(name) ?? new NodeState(node, podsHolding(this.#view, name));
      state.node = node;
      this.#states.set(name, state);
      return state;
    });
  }
}

/** The Pods that take up room on a node. One that is terminating still does. */
export function podsHolding(view: ClusterView, nodeName: string): Pod[] {
  return view.podsOn(nodeName).filter((pod) => !isPodFinished(pod));
}
