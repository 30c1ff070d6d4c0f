// Volumes whose data outlives the Pod: those behind a claim, and NFS shares named in the Pod itself.
import { posix } from 'node:path';
import { NotSimulated } from '../../../../base/not-simulated.ts';
import type { CSIPersistentVolumeSource, PersistentVolume } from '../../../api/generated/types.ts';
import { keyOf } from '../../../api/objects.ts';
import { allContainers } from '../../../api/pods.ts';
import { CLAIMS, claimNameFor, volumeOf } from '../../../api/storage/claims.ts';
import { ATTACHMENTS, attachmentName, isRegistered, needsAttaching } from '../../../api/storage/csi.ts';
import type { Folder } from '../../../api/storage/disks.ts';
import { reaches } from '../../../scheduler/volume-placement.ts';
import { type Sandbox, SetupError } from '../sandbox.ts';
import { locate, openHostPath, prepareHostPath } from './host-path.ts';
import { MountError, type VolumeType } from './volume.ts';

const NOT_READY = 'Unable to attach or mount volumes';

function boundVolume(name: string, { pod, surroundings: { view } }: Sandbox): PersistentVolume {
  const ref = { namespace: pod.metadata.namespace, name };
  const claim = view.get(CLAIMS, ref);
  const volume = claim?.status.phase === 'Bound' ? volumeOf(claim, view) : undefined;
  if (volume) return volume;
  const why = claim
    ? 'PVC is not bound'
    : `failed to fetch PVC from API server: persistentvolumeclaims "${name}" not found`;
  throw new MountError(`${NOT_READY}: error processing PVC ${keyOf(ref)}: ${why}`);
}

function checkDriver(name: string, csi: CSIPersistentVolumeSource, { host, surroundings: { view } }: Sandbox): void {
  const { hostname } = host.machine;
  if (needsAttaching(csi, view) && !view.get(ATTACHMENTS, { name: attachmentName(csi, hostname) })?.status.attached) {
    throw new MountError(
      `${NOT_READY}: volume "${name}" is not attached to ${hostname}: timed out waiting for the condition`,
    );
  }
  if (isRegistered(csi.driver, hostname, view)) return;
  throw new MountError(
    `MountVolume.MountDevice failed for volume "${name}" : kubernetes.io/csi: attacher.MountDevice failed to create ` +
      `newCsiDriverClient: driver name ${csi.driver} not found in the list of registered CSI drivers`,
  );
}

function openFolder(volume: PersistentVolume, sandbox: Sandbox): Folder {
  const { metadata, spec } = volume;
  const { view, disks } = sandbox.surroundings;
  const { files, hostname } = sandbox.host.machine;
  const failure = (step: string, why: string): MountError =>
    new MountError(`MountVolume.${step} failed for volume "${metadata.name}" : ${why}`);
  const node = view.get('nodes', { name: hostname });
  if (node && !reaches(node, volume)) throw failure('NodeAffinity check', 'no matching NodeSelectorTerms');
  if (spec.local && !files.stat(spec.local.path)) {
    throw failure('NewMounter initialization', `path "${spec.local.path}" does not exist`);
  }
  if (spec.hostPath) prepareHostPath(files, spec.hostPath);
  if (spec.csi) checkDriver(metadata.name, spec.csi, sandbox);
  const folder = disks.folderOf(spec, hostname);
  if (folder) return folder;
  throw new SetupError(new NotSimulated('this type of volume', 'use hostPath, local, nfs or csi').message);
}

/** Gives a folder and all in it to the Pod's `fsGroup`. */
function shareWithGroup({ files, path }: Folder, gid: number): void {
  const stat = files.linkTarget(path) ? undefined : files.stat(path);
  if (!stat) return;
  files.chown(path, { uid: stat.uid, gid });
  files.chmod(path, stat.mode | (stat.kind === 'folder' ? 0o2770 : 0o660));
  if (stat.kind === 'folder')
    for (const name of files.list(path)) shareWithGroup({ files, path: posix.join(path, name) }, gid);
}

function checkMode(name: string, volumeMode: string | undefined, { pod }: Sandbox): void {
  const wrongField = volumeMode === 'Block' ? 'volumeMounts' : 'volumeDevices';
  if (!allContainers(pod.spec).some((container) => container[wrongField]?.some((use) => use.name === name))) return;
  throw new MountError(`${NOT_READY}: volume ${name} has volumeMode ${volumeMode}, but is specified in ${wrongField}`);
}

/** A raw block device is one file. */
function deviceIn({ files, path }: Folder): Folder {
  const device = files.stat(path)?.kind === 'file' ? path : posix.join(path, 'device');
  if (!files.stat(device)) files.write(device, '', { mode: 0o660, parents: true });
  return { files, path: device };
}

export const claimed: VolumeType = (podVolume, sandbox) => {
  const claimName = claimNameFor(sandbox.pod, podVolume);
  if (claimName === undefined) return undefined;
  const volume = boundVolume(claimName, sandbox);
  const { volumeMode, csi, nfs, local } = volume.spec;
  checkMode(podVolume.name, volumeMode, sandbox);
  const folder = openFolder(volume, sandbox);
  const readOnly = Boolean(podVolume.persistentVolumeClaim?.readOnly || csi?.readOnly || nfs?.readOnly);
  if (volumeMode === 'Block') return { readOnly, open: () => deviceIn(folder) };
  const { fsGroup } = sandbox.pod.spec.securityContext ?? {};
  if (volume.spec.hostPath) return { readOnly, open: (subPath) => openHostPath(folder.files, folder.path, subPath) };
  locate(folder.files, folder.path);
  if (fsGroup !== undefined && !readOnly && (csi || local)) shareWithGroup(folder, fsGroup);
  return { readOnly, open: (subPath) => locate(folder.files, folder.path, subPath) };
};

export const nfsShare: VolumeType = ({ nfs }, { host, surroundings }) => {
  const folder = nfs && surroundings.disks.folderOf({ nfs }, host.machine.hostname);
  return folder && { readOnly: nfs?.readOnly ?? false, open: (subPath) => locate(folder.files, folder.path, subPath) };
};
