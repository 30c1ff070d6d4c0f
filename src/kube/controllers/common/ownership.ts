import { matchesSelector } from '../../../base/labels.ts';
import type { ControllerContext } from '../../api/controller.ts';
import type { LabelSelector } from '../../api/generated/types.ts';
import {
  controlledBy,
  controllerOf,
  isBeingDeleted,
  type KubeObject,
  keyOf,
  type ObjectOf,
  type ResourceKey,
} from '../../api/objects.ts';

export interface Relation<Owner extends ResourceKey, Child extends ResourceKey> {
  owners: Owner;
  children: Child;
  selects(owner: ObjectOf<Owner>, child: ObjectOf<Child>): boolean;
}

export type Claim<Owner, Child> = (owner: Owner) => Child[];

export function selectsByLabels({ spec }: { spec: { selector?: LabelSelector } }, child: KubeObject): boolean {
  return matchesSelector(spec.selector, child.metadata.labels);
}

export function removeFinalizer(
  { client }: ControllerContext,
  resource: ResourceKey,
  object: KubeObject,
  finalizer: string,
): void {
  client.modify(resource, object, ({ metadata }) => {
    metadata.finalizers = metadata.finalizers?.filter((each) => each !== finalizer);
  });
}

export function disown({ client }: ControllerContext, resource: ResourceKey, child: KubeObject, uid: string): void {
  client.modify(resource, child, ({ metadata }) => {
    metadata.ownerReferences = metadata.ownerReferences?.filter((owner) => owner.uid !== uid);
  });
}

/**
 * Wakes an owner when a child that it has or could adopt changes. The function returned gives an owner's children,
 * after adopting the strays that it selects and releasing those that it selects no longer.
 */
export function trackOwnership<Owner extends ResourceKey, Child extends ResourceKey>(
  context: ControllerContext,
  { owners, children, selects }: Relation<Owner, Child>,
): Claim<ObjectOf<Owner>, ObjectOf<Child>> {
  const { client, view, watch, enqueue } = context;
  const strays = new Map<string, ObjectOf<Child>>();

  function wakeControllerOf(child: KubeObject | undefined): void {
    const owner = child && view.byUid(controllerOf(child)?.uid ?? '');
    if (owner?.resource === owners) enqueue(keyOf(owner.object.metadata));
  }

  watch(children, ({ type, object, previous }) => {
    wakeControllerOf(object);
    wakeControllerOf(previous);
    if (type === 'deleted' || controllerOf(object) || isBeingDeleted(object)) {
      strays.delete(object.metadata.uid);
      return;
    }
    strays.set(object.metadata.uid, object);
    for (const owner of view.list(owners, object.metadata.namespace)) {
      if (selects(owner, object)) enqueue(keyOf(owner.metadata));
    }
  });

  function adoptAndRelease(owner: ObjectOf<Owner>): void {
    const { uid, namespace } = owner.metadata;
    for (const child of view.ownedBy(children, uid)) {
      if (controllerOf(child)?.uid === uid && !selects(owner, child)) disown(context, children, child, uid);
    }
    for (const stray of [...strays.values()]) {
      if (stray.metadata.namespace !== namespace || !selects(owner, stray)) continue;
      client.modify(children, stray, ({ metadata }) => {
        const others = metadata.ownerReferences?.filter((other) => other.uid !== uid) ?? [];
        metadata.ownerReferences = [...others, controlledBy(owner)];
      });
    }
  }

  return (owner) => {
    const { uid } = owner.metadata;
    if (!isBeingDeleted(owner)) adoptAndRelease(owner);
    return view.ownedBy(children, uid).filter((child) => controllerOf(child)?.uid === uid);
  };
}
