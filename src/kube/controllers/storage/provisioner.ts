import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../api/generated/types.ts';
import { isBeingDeleted, keyOf, refOf } from '../../api/objects.ts';
import {
  annotationOf,
  CLAIMS,
  CLASSES,
  classOf,
  PROVISIONED_BY,
  requestOf,
  SELECTED_NODE,
  STORAGE_PROVISIONER,
  VOLUMES,
} from '../../api/storage/claims.ts';
import type { Disks } from '../../api/storage/disks.ts';
import { referenceTo } from '../../api/storage/matching.ts';

import type { ClusterView } from '../../api/view.ts';

import { nodesReaching } from '../../scheduler/volume-placement.ts';
import { type Driver, isRunning, type Order } from './drivers/driver.ts';
import { revisitClaimsOn } from './watches.ts';

export function orderFor(claim: PersistentVolumeClaim, view: ClusterView): Order {
  const node = view.get('nodes', { name: annotationOf(claim, SELECTED_NODE) ?? '' });
  return { name: `pvc-${claim.metadata.uid}`, claim, node };
}

export function refusalOf(driver: Driver, order: Order): string | undefined {
  const { selector, dataSourceRef } = order.claim.spec;
  if (selector) return 'claim.Spec.Selector is not supported';
  return dataSourceRef ? 'not simulated: cloning and snapshots; copy the data with a Pod' : driver.refuse(order);
}

function provision({ client, view, report }: ControllerContext, driver: Driver, claim: PersistentVolumeClaim): void {
  const storageClass = classOf(claim, view);
  const order = orderFor(claim, view);
  const { name } = order;
  if (storageClass?.provisioner !== driver.name || view.get(VOLUMES, { name })) return;
  const started = `External provisioner is provisioning volume for claim "${keyOf(claim.metadata)}"`;
  report(claim, { type: 'Normal', reason: 'Provisioning', message: started });
  const refusal = refusalOf(driver, order);
  if (refusal) {
    const message = `failed to provision volume with StorageClass "${storageClass.metadata.name}": ${refusal}`;
    report(claim, { type: 'Warning', reason: 'ProvisioningFailed', message });
    return;
  }
  client.create(VOLUMES, {
    metadata: { name, annotations: { [PROVISIONED_BY]: driver.name } },
    spec: {
      capacity: { storage: requestOf(claim) ?? '' },
      accessModes: claim.spec.accessModes,
      volumeMode: claim.spec.volumeMode,
      claimRef: referenceTo(claim),
      storageClassName: storageClass.metadata.name,
      persistentVolumeReclaimPolicy: storageClass.reclaimPolicy,
      mountOptions: storageClass.mountOptions,
      ...driver.create(order),
    },
  });
  report(claim, {
    type: 'Normal',
    reason: 'ProvisioningSucceeded',
    message: `Successfully provisioned volume ${name}`,
  });
}

/** Makes volumes for the claims that the binder hands to a driver, and deletes them once they are released. */
export function provisioner(driver: Driver, disks: Disks): Controller {
  const isOrdered = (claim: PersistentVolumeClaim): boolean =>
    !claim.spec.volumeName && !isBeingDeleted(claim) && annotationOf(claim, STORAGE_PROVISIONER) === driver.name;
  const isDiscarded = (volume: PersistentVolume): boolean =>
    annotationOf(volume, PROVISIONED_BY) === driver.name &&
    volume.status.phase === 'Released' &&
    volume.spec.persistentVolumeReclaimPolicy === 'Delete';
  return {
    name: driver.name,
    runsIn: (view) => isRunning(driver, view),
    start(context): Reconcile {
      const { client, view, watch, enqueue } = context;
      revisitClaimsOn(context, CLASSES, isOrdered);
      watch(CLAIMS, ({ object: claim }) => {
        if (isOrdered(claim)) enqueue(keyOf(claim.metadata));
      });
      watch(VOLUMES, ({ object: volume }) => {
        if (isDiscarded(volume)) enqueue(volume.metadata.name);
      });
      // The key of a claim has a namespace, and that of a volume has none.
      return (key) => {
        const claim = view.get(CLAIMS, refOf(key));
        if (claim && isOrdered(claim)) provision(context, driver, claim);
        const volume = view.get(VOLUMES, refOf(key));
        if (!volume || !isDiscarded(volume)) return;
        disks.erase(volume.spec, nodesReaching(volume, view), 'whole');
        client.delete(VOLUMES, volume.metadata);
      };
    },
  };
}
