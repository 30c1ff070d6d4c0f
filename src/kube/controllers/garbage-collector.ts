import type { Controller, ControllerContext, Reconcile } from '../api/controller.ts';
import type { OwnerReference } from '../api/generated/types.ts';
import { isBeingDeleted, type KubeObject } from '../api/objects.ts';
import { typeOfKind } from '../api/resource-types.ts';
import type { StoredObject } from '../api/view.ts';
import { disown, removeFinalizer } from './common/ownership.ts';

const FOREGROUND = 'foregroundDeletion';
const ORPHAN = 'orphan';

const awaits = (object: KubeObject, finalizer: string): boolean =>
  isBeingDeleted(object) && (object.metadata.finalizers?.includes(finalizer) ?? false);

/** `waiting` is an owner that is being deleted in the foreground. */
type Standing = 'present' | 'waiting' | 'gone';

function standingOf({ view, client }: ControllerContext, dependent: KubeObject, reference: OwnerReference): Standing {
  const { namespace } = dependent.metadata;
  const owner = view.byUid(reference.uid)?.object;
  // An owner in another namespace counts as missing.
  if (owner && (owner.metadata.namespace ?? namespace) === namespace) {
    return awaits(owner, FOREGROUND) ? 'waiting' : 'present';
  }
  // One that cannot be looked up is never known to be gone.
  const type = typeOfKind(client.discover(), reference);
  return !type || (type.namespaced && !namespace) ? 'present' : 'gone';
}

function collect(context: ControllerContext, { resource, object }: StoredObject): void {
  const { client, view } = context;
  const references = object.metadata.ownerReferences ?? [];
  const standings = references.map((reference) => standingOf(context, object, reference));
  const present = references.filter((_, index) => standings[index] === 'present');
  if (present.length === references.length) return;
  if (present.length > 0) {
    client.modify(resource, object, ({ metadata }) => {
      metadata.ownerReferences = present;
    });
    return;
  }
  const waits = standings.includes('waiting') && view.dependents(object.metadata.uid).length > 0;
  const inBackground = object.metadata.finalizers?.includes(ORPHAN) ? 'Orphan' : 'Background';
  client.delete(resource, object.metadata, { propagationPolicy: waits ? 'Foreground' : inBackground });
}

function finishDeletion(context: ControllerContext, { resource, object }: StoredObject): void {
  const { view, enqueue } = context;
  const { uid } = object.metadata;
  if (awaits(object, ORPHAN)) {
    for (const dependent of view.dependents(uid)) disown(context, dependent.resource, dependent.object, uid);
    removeFinalizer(context, resource, object, ORPHAN);
  } else if (awaits(object, FOREGROUND)) {
    const dependents = view.dependents(uid).map((dependent) => dependent.object);
    for (const dependent of dependents) if (!isBeingDeleted(dependent)) enqueue(dependent.metadata.uid);
    const references = dependents.flatMap(({ metadata }) => metadata.ownerReferences ?? []);
    const isBlocked = references.some((reference) => reference.uid === uid && reference.blockOwnerDeletion);
    if (!isBlocked) removeFinalizer(context, resource, object, FOREGROUND);
  }
}

/** Its keys are uids. */
export const garbageCollector: Controller = {
  name: 'garbage-collector-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { view, watch, enqueue } = context;
    watch('*', ({ type, object, previous }) => {
      const { uid, ownerReferences, finalizers } = object.metadata;
      if (type === 'deleted') for (const dependent of view.dependents(uid)) enqueue(dependent.object.metadata.uid);
      else if (ownerReferences || finalizers) enqueue(uid);
      for (const reference of (previous ?? object).metadata.ownerReferences ?? []) {
        const owner = view.byUid(reference.uid)?.object;
        if (owner && awaits(owner, FOREGROUND)) enqueue(reference.uid);
      }
    });
    return (uid) => {
      const stored = view.byUid(uid);
      if (stored) (isBeingDeleted(stored.object) ? finishDeletion : collect)(context, stored);
    };
  },
};
