import type { ControllerContext, Reconcile } from '../../api/controller.ts';
import { keyOf, type ObjectOf, type ResourceKey, refOf } from '../../api/objects.ts';

/** Calls `sync` for each object of a resource when it changes, or when its key is enqueued, as long as it exists. */
export function reconcileEach<Key extends ResourceKey>(
  { view, watch, enqueue }: ControllerContext,
  resource: Key,
  sync: (object: ObjectOf<Key>) => void,
): Reconcile {
  watch(resource, ({ object }) => enqueue(keyOf(object.metadata)));
  return (key) => {
    const object = view.get(resource, refOf(key));
    if (object) sync(object);
  };
}
