import { union } from 'es-toolkit';
import { compareQuantities } from '../../../../base/quantity.ts';
import type { PersistentVolumeClaim } from '../../../api/generated/types.ts';
import {
  CLAIM_PROTECTION,
  CLAIMS,
  classNameOf,
  classOf,
  defaultClasses,
  requestOf,
  VOLUME_PROTECTION,
  VOLUMES,
} from '../../../api/storage/claims.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

const defaultClass: AdmissionPlugin<PersistentVolumeClaim> = {
  resources: [CLAIMS],
  operations: ['create'],
  mutate({ object: claim, call }): void {
    const [chosen] = defaultClasses(call.store);
    if (chosen && classNameOf(claim) === undefined) claim.spec.storageClassName = chosen.metadata.name;
  },
};

function protection(resource: string, finalizer: string): AdmissionPlugin {
  return {
    resources: [resource],
    operations: ['create'],
    mutate({ object: { metadata } }): void {
      metadata.finalizers = union(metadata.finalizers ?? [], [finalizer]);
    },
  };
}

const resize: AdmissionPlugin<PersistentVolumeClaim> = {
  resources: [CLAIMS],
  operations: ['update'],
  validate({ object: claim, old, call }): void {
    if (!old || compareQuantities(requestOf(claim), requestOf(old)) <= 0) return;
    if (classOf(claim, call.store)?.allowVolumeExpansion) return;
    throw new Denial(
      'only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize',
    );
  },
};

export const STORAGE_PLUGINS: Readonly<Record<string, readonly AdmissionPlugin[]>> = {
  DefaultStorageClass: [defaultClass],
  StorageObjectInUseProtection: [protection(CLAIMS, CLAIM_PROTECTION), protection(VOLUMES, VOLUME_PROTECTION)],
  PersistentVolumeClaimResize: [resize],
};
