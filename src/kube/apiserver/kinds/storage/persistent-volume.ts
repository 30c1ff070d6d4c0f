import { deepEqual, isObject } from '../../../../base/json.ts';
import { dnsSubdomainProblems } from '../../../../base/names.ts';
import { compareQuantities, unitsOf } from '../../../../base/quantity.ts';
import type { PersistentVolume, PersistentVolumeSpec } from '../../../api/generated/types.ts';
import type { KubeObject } from '../../../api/objects.ts';
import { shapeNamed } from '../../../api/schema/shapes.ts';
import { annotationOf, OLD_CLASS_ANNOTATION, VOLUMES } from '../../../api/storage/claims.ts';
import type { Kind } from '../../call.ts';
import { withStatusOf } from '../../subresources/status.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { structDiff } from '../../validation/line-diff.ts';
import { VOLUME_MODES, validateAccessModes } from '../../validation/pod/claim.ts';
import { backstepProblems } from '../../validation/pod/volume-files.ts';
import { validateSource } from '../../validation/pod/volumes.ts';
import { internalForm, internalValue, validateImmutable } from '../../validation/printed.ts';
import { validateNodeSelector } from '../../validation/selectors.ts';
import { validateSoleField } from '../../validation/sole-field.ts';

/** In the order of the server's own struct, which its errors show. */
const SOURCES = [
  'gcePersistentDisk',
  'awsElasticBlockStore',
  'hostPath',
  'glusterfs',
  'nfs',
  'rbd',
  'quobyte',
  'iscsi',
  'flexVolume',
  'cinder',
  'cephfs',
  'fc',
  'flocker',
  'azureFile',
  'vsphereVolume',
  'azureDisk',
  'photonPersistentDisk',
  'portworxVolume',
  'scaleIO',
  'local',
  'storageos',
  'csi',
] as const;

function sourcesOf(spec: PersistentVolumeSpec): unknown {
  const form = internalForm(spec, shapeNamed('core/v1.PersistentVolumeSpec'));
  const entries = Object.entries(isObject(form) ? form : {});
  return Object.fromEntries(
    SOURCES.flatMap((source) => entries.filter(([name]) => name.toLowerCase() === source.toLowerCase())),
  );
}

function validateCapacity(capacity: Record<string, string> | undefined, at: FieldPath): void {
  const amounts = Object.entries(capacity ?? {});
  if (amounts.length === 0) at.required();
  if (amounts.length !== 1 || capacity?.storage === undefined) at.unsupported(capacity, ['storage']);
  for (const [name, amount] of amounts) {
    const sign = compareQuantities(amount, '0');
    if (sign < 0) at.item(name).invalid(unitsOf(amount), 'must be a valid resource quantity');
    if (sign <= 0) at.item(name).invalid(amount, 'must be greater than zero');
  }
}

function validateVolumeSource(spec: PersistentVolumeSpec, at: FieldPath): void {
  const { hostPath, nfs, csi, local } = spec;
  validateSoleField(spec, SOURCES, 'volume', at, (source) => {
    if (source !== 'local') validateSource({ hostPath, nfs, csi }, source, at);
    if (source === 'csi' && !csi?.volumeHandle) at.child('csi.volumeHandle').required();
    if (source !== 'local') return;
    at.child('local.path').requiredName(backstepProblems, local?.path);
    if (!spec.nodeAffinity) at.child('nodeAffinity').required('Local volume requires node affinity');
  });
}

function validateSpec(spec: PersistentVolumeSpec, at: FieldPath): void {
  const { accessModes = [], nodeAffinity, persistentVolumeReclaimPolicy: policy } = spec;
  if (accessModes.length === 0) at.child('accessModes').required();
  validateAccessModes(accessModes, at.child('accessModes'));
  validateCapacity(spec.capacity, at.child('capacity'));
  at.child('persistentVolumeReclaimPolicy').oneOf(policy, ['Delete', 'Recycle', 'Retain']);
  if (nodeAffinity?.required) validateNodeSelector(nodeAffinity.required, at.child('nodeAffinity.required'));
  else if (nodeAffinity) at.child('nodeAffinity.required').required('must specify required node constraints');
  validateVolumeSource(spec, at);
  if (policy === 'Recycle' && /^\/+$/.test(spec.hostPath?.path ?? '')) {
    at.child('persistentVolumeReclaimPolicy').forbidden("may not be 'recycle' for a hostPath mount of '/'");
  }
  at.child('storageClassName').follows(dnsSubdomainProblems, spec.storageClassName || undefined);
  at.child('volumeMode').oneOf(spec.volumeMode, VOLUME_MODES);
}

export function oldClassWarnings(object: KubeObject): string[] {
  if (annotationOf(object, OLD_CLASS_ANNOTATION) === undefined) return [];
  return [
    `metadata.annotations[${OLD_CLASS_ANNOTATION}]: deprecated since v1.8; use "storageClassName" attribute instead`,
  ];
}

export const persistentVolume: Kind<PersistentVolume> = {
  resource: VOLUMES,
  defaults({ spec }): void {
    spec.persistentVolumeReclaimPolicy ||= 'Retain';
    spec.volumeMode ??= 'Filesystem';
    if (spec.hostPath) spec.hostPath.type ??= '';
  },
  prepare(object, old, { clock }): void {
    if (!old) object.status = { phase: 'Pending', lastPhaseTransitionTime: clock.timestamp() };
  },
  validate: ({ spec }, at) => validateSpec(spec, at.child('spec')),
  validateUpdate({ spec }, { spec: old }, at): void {
    if (SOURCES.some((source) => !deepEqual(spec[source], old[source]))) {
      const diff = structDiff(sourcesOf(old), sourcesOf(spec));
      at.child('spec.persistentvolumesource').forbidden(
        `spec.persistentvolumesource is immutable after creation\n${diff}`,
      );
    }
    validateImmutable(spec.volumeMode, old.volumeMode, at.child('volumeMode'));
    if (old.nodeAffinity && !deepEqual(spec.nodeAffinity, old.nodeAffinity)) {
      const shown = internalValue(spec.nodeAffinity, 'core/v1.VolumeNodeAffinity');
      at.child('nodeAffinity').invalid(shown, 'field is immutable, except for updating from beta label to GA');
    }
  },
  warnings(volume): string[] {
    const recycling =
      'spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. ' +
      'Instead, the recommended approach is to use dynamic provisioning.';
    return [
      ...oldClassWarnings(volume),
      ...(volume.spec.persistentVolumeReclaimPolicy === 'Recycle' ? [recycling] : []),
    ];
  },
  subresources: {
    status: {
      write(body, old, { clock }): PersistentVolume {
        const volume = withStatusOf(body, old);
        if (volume.status.phase === old.status.phase) return volume;
        return { ...volume, status: { ...volume.status, lastPhaseTransitionTime: clock.timestamp() } };
      },
    },
  },
};
