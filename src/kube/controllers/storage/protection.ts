// The finalizers that keep storage from being deleted while it is in use.
import type { Client } from '../../api/client.ts';
import type { Controller, Reconcile } from '../../api/controller.ts';
import { isBeingDeleted, type KubeObject, type ResourceKey } from '../../api/objects.ts';
import { CLAIM_PROTECTION, CLAIMS, podsUsing, VOLUME_PROTECTION, VOLUMES } from '../../api/storage/claims.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { followUsers } from './watches.ts';

function protect(
  client: Client,
  resource: ResourceKey,
  object: KubeObject,
  finalizer: string,
  isUsed: () => boolean,
): void {
  const { finalizers = [] } = object.metadata;
  const write = (list: string[]): void => {
    client.modify(resource, object, ({ metadata }) => Object.assign(metadata, { finalizers: list }));
  };
  const isProtected = finalizers.includes(finalizer);
  if (!isProtected && !isBeingDeleted(object)) write([...finalizers, finalizer]);
  else if (isProtected && isBeingDeleted(object) && !isUsed()) write(finalizers.filter((each) => each !== finalizer));
}

export const claimProtection: Controller = {
  name: 'persistentvolumeclaim-protection-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view } = context;
    followUsers(context, isBeingDeleted);
    // A Pod that has finished still counts; one that never got a node does not.
    return reconcileEach(context, CLAIMS, (claim) =>
      protect(client, CLAIMS, claim, CLAIM_PROTECTION, () => podsUsing(claim, view).some(({ spec }) => spec.nodeName)),
    );
  },
};

export const volumeProtection: Controller = {
  name: 'persistentvolume-protection-controller',
  runsIn: 'kube-controller-manager',
  start: (context) =>
    reconcileEach(context, VOLUMES, (volume) =>
      protect(context.client, VOLUMES, volume, VOLUME_PROTECTION, () => volume.status.phase === 'Bound'),
    ),
};
