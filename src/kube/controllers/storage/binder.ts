// The claims' half of the PersistentVolume controller.
import { SECOND } from '../../../base/clock.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../api/generated/types.ts';
import { keyOf } from '../../api/objects.ts';
import { isPodFinished } from '../../api/pods.ts';
import {
  annotate,
  annotationOf,
  BIND_COMPLETED,
  BOUND_BY_CONTROLLER,
  CLAIMS,
  CLASSES,
  classNameOf,
  classOf,
  defaultClasses,
  podsUsing,
  SELECTED_NODE,
  STORAGE_PROVISIONER,
  VOLUMES,
  volumeOf,
  waitsForConsumer,
} from '../../api/storage/claims.ts';
import { fittingVolumes, isReservedFor, type Mismatch, mismatchesOf, reserve } from '../../api/storage/matching.ts';
import { reconcileEach } from '../common/reconcile.ts';
import { followUsers, revisitClaimsOn } from './watches.ts';

export const VOLUME_CONTROLLER = 'persistentvolume-controller';

/** The binder does not watch Pods, and so learns of one only on its next round. */
const RESYNC_PERIOD = 15 * SECOND;

/** The built-in provisioners have all been handed over to CSI drivers. */
const SUCCESSORS = new Map([
  ['kubernetes.io/aws-ebs', 'ebs.csi.aws.com'],
  ['kubernetes.io/azure-disk', 'disk.csi.azure.com'],
  ['kubernetes.io/azure-file', 'file.csi.azure.com'],
  ['kubernetes.io/cinder', 'cinder.csi.openstack.org'],
  ['kubernetes.io/gce-pd', 'pd.csi.storage.gke.io'],
  ['kubernetes.io/portworx-volume', 'pxd.portworx.com'],
  ['kubernetes.io/vsphere-volume', 'csi.vsphere.vmware.com'],
]);

const REFUSALS: Partial<Record<Mismatch, string>> = {
  size: 'requested PV is too small',
  class: 'storageClassName does not match',
  attributes: 'volumeAttributesClassName does not match',
  volumeMode: 'incompatible volumeMode',
  accessModes: 'incompatible accessMode',
};

const isUnbound = ({ status }: PersistentVolumeClaim): boolean => status.phase !== 'Bound';

function bind({ client }: ControllerContext, volume: PersistentVolume, claim: PersistentVolumeClaim): void {
  const reserved = client.modify(VOLUMES, volume, (copy) => reserve(copy, claim));
  client.modifyStatus(VOLUMES, reserved, ({ status }) => Object.assign(status, { phase: 'Bound' }));
  const bound = client.modify(CLAIMS, claim, (copy) => {
    if (!copy.spec.volumeName) annotate(copy, BOUND_BY_CONTROLLER, 'yes');
    annotate(copy, BIND_COMPLETED, 'yes');
    copy.spec.volumeName = volume.metadata.name;
  });
  client.modifyStatus(CLAIMS, bound, (copy) => {
    // Once bound, a claim's capacity changes only by expansion.
    if (isUnbound(copy)) copy.status.capacity = volume.spec.capacity;
    Object.assign(copy.status, { phase: 'Bound', accessModes: volume.spec.accessModes });
  });
}

function askForVolume({ client, view, report }: ControllerContext, claim: PersistentVolumeClaim): void {
  const fail = (message: string): void => report(claim, { type: 'Warning', reason: 'ProvisioningFailed', message });
  const named = classOf(claim, view)?.provisioner;
  const provisioner = SUCCESSORS.get(named ?? '') ?? named;
  if (!provisioner) fail(`storageclass.storage.k8s.io "${classNameOf(claim)}" not found`);
  else if (provisioner.startsWith('kubernetes.io/')) fail(`no volume plugin matched name: ${provisioner}`);
  else {
    client.modify(CLAIMS, claim, (copy) => {
      annotate(copy, 'volume.beta.kubernetes.io/storage-provisioner', provisioner);
      annotate(copy, STORAGE_PROVISIONER, provisioner);
    });
    const message =
      `Waiting for a volume to be created either by the external provisioner '${provisioner}' or manually by the ` +
      'system administrator. If volume creation is delayed, please verify that the provisioner is running and ' +
      'correctly registered.';
    report(claim, { type: 'Normal', reason: 'ExternalProvisioning', message });
  }
}

function reportWaiting({ view, report }: ControllerContext, claim: PersistentVolumeClaim): void {
  const waiting = podsUsing(claim, view).filter((pod) => !pod.spec.nodeName && !isPodFinished(pod));
  const pods = `${waiting.length > 1 ? 'pods' : 'pod'} ${waiting.map(({ metadata }) => metadata.name).join(',')}`;
  const event =
    waiting.length > 0
      ? { reason: 'WaitForPodScheduled', message: `waiting for ${pods} to be scheduled` }
      : { reason: 'WaitForFirstConsumer', message: 'waiting for first consumer to be created before binding' };
  report(claim, { type: 'Normal', ...event });
}

function findVolume(context: ControllerContext, claim: PersistentVolumeClaim): void {
  const { client, view, report } = context;
  const isDelayed = waitsForConsumer(claim, view);
  const [best] = fittingVolumes(view.list(VOLUMES), claim);
  const lateDefault = classNameOf(claim) === undefined ? defaultClasses(view)[0]?.metadata.name : undefined;
  if (best && (!isDelayed || isReservedFor(best, claim))) bind(context, best, claim);
  else if (lateDefault)
    client.modify(CLAIMS, claim, ({ spec }) => Object.assign(spec, { storageClassName: lateDefault }));
  else if (isDelayed && !annotationOf(claim, SELECTED_NODE)) reportWaiting(context, claim);
  else if (classNameOf(claim)) askForVolume(context, claim);
  else {
    const message = 'no persistent volumes available for this claim and no storage class is set';
    report(claim, { type: 'Normal', reason: 'FailedBinding', message });
  }
}

function takeNamedVolume(context: ControllerContext, claim: PersistentVolumeClaim): void {
  const volume = volumeOf(claim, context.view);
  if (!volume) return;
  const { name } = volume.metadata;
  const warn = (reason: string, message: string): void => context.report(claim, { type: 'Warning', reason, message });
  const [mismatch] = mismatchesOf(volume, claim);
  if (!mismatch) bind(context, volume, claim);
  else if (mismatch === 'taken') warn('FailedBinding', `volume "${name}" already bound to a different claim.`);
  else {
    const why = REFUSALS[mismatch] ?? `the volume is marked for deletion "${name}"`;
    warn('VolumeMismatch', `Cannot bind to requested volume "${name}": ${why}`);
  }
}

function keepBound(context: ControllerContext, claim: PersistentVolumeClaim): void {
  const { client, view, report } = context;
  const lose = (reason: string, message: string): void => {
    if (claim.status.phase === 'Lost') return;
    client.modifyStatus(CLAIMS, claim, (copy) => Object.assign(copy, { status: { phase: 'Lost' } }));
    report(claim, { type: 'Warning', reason, message });
  };
  const volume = volumeOf(claim, view);
  const what = claim.spec.volumeName ? 'its' : 'reference to';
  if (!volume) lose('ClaimLost', `Bound claim has lost ${what} PersistentVolume. Data on the volume is lost!`);
  else if (!volume.spec.claimRef || volume.spec.claimRef.uid === claim.metadata.uid) bind(context, volume, claim);
  else lose('ClaimMisbound', 'Two claims are bound to the same volume, this one is bound incorrectly');
}

export const binder: Controller = {
  name: VOLUME_CONTROLLER,
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { view, clock, watch, enqueue, enqueueAt } = context;
    const nextRound = (key: string): void => enqueueAt(key, clock.now() + RESYNC_PERIOD);
    followUsers({ ...context, enqueue: nextRound }, (claim) => isUnbound(claim) && waitsForConsumer(claim, view));
    revisitClaimsOn(context, CLASSES, isUnbound);
    watch(VOLUMES, ({ object: volume, previous }) => {
      const owners = [volume.spec.claimRef, previous?.spec.claimRef].flatMap((ref) => ref ?? []);
      for (const { namespace, name = '' } of owners) enqueue(keyOf({ namespace, name }));
      if (volume.spec.claimRef?.uid) return;
      for (const claim of view.list(CLAIMS).filter(isUnbound)) {
        const isWanted = claim.spec.volumeName === volume.metadata.name || mismatchesOf(volume, claim).length === 0;
        if (isWanted) enqueue(keyOf(claim.metadata));
      }
    });
    return reconcileEach(context, CLAIMS, (claim) => {
      if (annotationOf(claim, BIND_COMPLETED) !== undefined) keepBound(context, claim);
      else if (claim.spec.volumeName) takeNamedVolume(context, claim);
      else findVolume(context, claim);
    });
  },
};
