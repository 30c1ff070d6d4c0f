import { createHash } from 'node:crypto';
import type { CSIPersistentVolumeSource } from '../generated/types.ts';
import type { ClusterView } from '../view.ts';

export const ATTACHMENTS = 'volumeattachments.storage.k8s.io';
export const CSI_DRIVERS = 'csidrivers.storage.k8s.io';
export const CSI_NODES = 'csinodes.storage.k8s.io';

/** A driver that has no CSIDriver object is taken to need it. */
export function needsAttaching({ driver }: CSIPersistentVolumeSource, view: ClusterView): boolean {
  return view.get(CSI_DRIVERS, { name: driver })?.spec.attachRequired ?? true;
}

export function attachmentName({ volumeHandle, driver }: CSIPersistentVolumeSource, nodeName: string): string {
  return `csi-${createHash('sha256').update(`${volumeHandle}${driver}${nodeName}`).digest('hex')}`;
}

export function isRegistered(driver: string, nodeName: string, view: ClusterView): boolean {
  return view.get(CSI_NODES, { name: nodeName })?.spec.drivers?.some(({ name }) => name === driver) ?? false;
}
