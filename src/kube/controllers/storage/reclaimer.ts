// The volumes' half of the PersistentVolume controller: their phases, and what becomes of one whose claim is gone.
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { PersistentVolume } from '../../api/generated/types.ts';
import { isBeingDeleted } from '../../api/objects.ts';
import { annotationOf, BOUND_BY_CONTROLLER, CLAIMS, PROVISIONED_BY, VOLUMES } from '../../api/storage/claims.ts';
import type { Disks } from '../../api/storage/disks.ts';
import { nodesReaching } from '../../scheduler/volume-placement.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { VOLUME_CONTROLLER } from './binder.ts';

function setPhase({ client }: ControllerContext, volume: PersistentVolume, phase: string, message?: string): void {
  if (volume.status.phase === phase) return;
  client.modifyStatus(VOLUMES, volume, ({ status }) => Object.assign(status, { phase, message }));
}

function fail(context: ControllerContext, volume: PersistentVolume, reason: string, message: string): void {
  if (volume.status.phase !== 'Failed') context.report(volume, { type: 'Warning', reason, message });
  setPhase(context, volume, 'Failed', message);
}

/** A reservation that a person wrote stays, for the next claim of that name. */
function unbind({ client }: ControllerContext, volume: PersistentVolume): void {
  client.modify(VOLUMES, volume, ({ metadata, spec }) => {
    spec.claimRef = annotationOf(volume, BOUND_BY_CONTROLLER) ? undefined : { ...spec.claimRef, uid: undefined };
    delete metadata.annotations?.[BOUND_BY_CONTROLLER];
  });
}

function recycle(context: ControllerContext, disks: Disks, volume: PersistentVolume): void {
  if (!volume.spec.hostPath && !volume.spec.nfs) {
    fail(context, volume, 'VolumeFailedRecycle', 'No recycler plugin found for the volume!');
    return;
  }
  disks.erase(volume.spec, nodesReaching(volume, context.view), 'contents');
  context.report(volume, { type: 'Normal', reason: 'VolumeRecycled', message: 'Volume recycled' });
  unbind(context, volume);
}

/** What a provisioner or a CSI driver looks after is left to it. Of the rest, only a host path under /tmp can be deleted. */
function deleteVolume(context: ControllerContext, volume: PersistentVolume): void {
  const { metadata, spec } = volume;
  if (annotationOf(volume, PROVISIONED_BY) || spec.csi || isBeingDeleted(volume)) return;
  const refuse = (message: string): void => fail(context, volume, 'VolumeFailedDelete', message);
  if (!spec.hostPath) {
    // The controller has a plugin for NFS, though one that cannot delete, and none at all for local volumes.
    const plugin = spec.local ? 'volume plugin' : 'deletable volume plugin';
    refuse(`error getting deleter volume plugin for volume "${metadata.name}": no ${plugin} matched`);
  } else if (/\/tmp\/.+/.test(spec.hostPath.path)) context.client.delete(VOLUMES, metadata);
  else refuse(`host_path deleter only supports /tmp/.+ but received provided ${spec.hostPath.path}`);
}

function release(context: ControllerContext, disks: Disks, volume: PersistentVolume): void {
  const { status, spec } = volume;
  if (status.phase !== 'Released' && status.phase !== 'Failed') setPhase(context, volume, 'Released');
  else if (spec.persistentVolumeReclaimPolicy === 'Recycle') recycle(context, disks, volume);
  else if (spec.persistentVolumeReclaimPolicy === 'Delete') deleteVolume(context, volume);
}

function sync(context: ControllerContext, disks: Disks, volume: PersistentVolume): void {
  const { namespace, name = '', uid } = volume.spec.claimRef ?? {};
  const claim = context.view.get(CLAIMS, { namespace, name });
  if (!uid) setPhase(context, volume, 'Available');
  else if (claim?.metadata.uid !== uid) release(context, disks, volume);
  else if (claim.spec.volumeName === volume.metadata.name) setPhase(context, volume, 'Bound');
  else if (claim.spec.volumeName) unbind(context, volume);
}

export function reclaimer(disks: Disks): Controller {
  return {
    name: VOLUME_CONTROLLER,
    runsIn: 'kube-controller-manager',
    start(context): Reconcile {
      context.watch(CLAIMS, ({ object: { spec } }) => {
        if (spec.volumeName) context.enqueue(spec.volumeName);
      });
      return reconcileEach(context, VOLUMES, (volume) => sync(context, disks, volume));
    },
  };
}
