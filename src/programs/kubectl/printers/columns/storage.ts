import { compareText } from '../../../../base/text.ts';
import type {
  CSIDriver,
  CSINode,
  CSIStorageCapacity,
  ObjectMeta,
  PersistentVolume,
  PersistentVolumeClaim,
  StorageClass,
  VolumeAttachment,
  VolumeAttributesClass,
} from '../../../../kube/api/generated/types.ts';
import { isBeingDeleted } from '../../../../kube/api/objects.ts';
import type { Release } from '../../../../releases/index.ts';
import { AGE, type Column, type ColumnsFor, column, NAME, UNSET, wide } from './column.ts';

const ACCESS_MODES = { ReadWriteOnce: 'RWO', ReadOnlyMany: 'ROX', ReadWriteMany: 'RWX', ReadWriteOncePod: 'RWOP' };

export function accessModesText(modes: readonly string[] = []): string {
  return Object.entries(ACCESS_MODES)
    .flatMap(([mode, short]) => (modes.includes(mode) ? short : []))
    .join(',');
}

export function storageClassOf({
  metadata,
  spec = {},
}: {
  metadata?: ObjectMeta;
  spec?: { storageClassName?: string };
}): string {
  return metadata?.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? spec.storageClassName ?? '';
}

export function claimOf({ spec: { claimRef } }: PersistentVolume): string {
  return claimRef ? `${claimRef.namespace ?? ''}/${claimRef.name ?? ''}` : '';
}

export function isDefaultClass({ metadata: { annotations } }: StorageClass): boolean {
  const marks = ['storageclass.kubernetes.io/is-default-class', 'storageclass.beta.kubernetes.io/is-default-class'];
  return marks.some((mark) => annotations?.[mark] === 'true');
}

type Stored = PersistentVolume | PersistentVolumeClaim;

const STATUS = column<Stored>('STATUS', (stored) => (isBeingDeleted(stored) ? 'Terminating' : stored.status.phase));
const CLASSES: Column<Stored>[] = [
  column('STORAGECLASS', storageClassOf),
  column('VOLUMEATTRIBUTESCLASS', ({ spec }) => spec.volumeAttributesClassName ?? UNSET),
];
const VOLUME_MODE = wide<Stored>('VOLUMEMODE', ({ spec }) => spec.volumeMode ?? UNSET);

export const volumeColumns: Column<PersistentVolume>[] = [
  NAME,
  column('CAPACITY', ({ spec }) => spec.capacity?.storage ?? 0),
  column('ACCESS MODES', ({ spec }) => accessModesText(spec.accessModes)),
  column('RECLAIM POLICY', ({ spec }) => spec.persistentVolumeReclaimPolicy),
  STATUS,
  column('CLAIM', claimOf),
  ...CLASSES,
  column('REASON', ({ status }) => status.reason),
  AGE,
  VOLUME_MODE,
];

export const claimColumns: Column<PersistentVolumeClaim>[] = [
  NAME,
  STATUS,
  column('VOLUME', ({ spec }) => spec.volumeName),
  column('CAPACITY', ({ spec, status }) => spec.volumeName && (status.capacity?.storage ?? 0)),
  column('ACCESS MODES', ({ spec, status }) => spec.volumeName && accessModesText(status.accessModes)),
  ...CLASSES,
  AGE,
  VOLUME_MODE,
];

/** Of several defaults the newest is in effect, and of those made in one second the first by name. */
function classNameColumn(release: Release, rows: readonly StorageClass[]): Column<StorageClass> {
  const defaults = rows
    .filter(isDefaultClass)
    .sort(
      ({ metadata: a }, { metadata: b }) =>
        compareText(b.creationTimestamp ?? '', a.creationTimestamp ?? '') || compareText(a.name, b.name),
    );
  const marked = release.has('storageClassTableOneDefault') ? defaults.slice(0, 1) : defaults;
  return column('NAME', (row) => row.metadata.name + (marked.includes(row) ? ' (default)' : ''));
}

export const storageClassColumns: ColumnsFor<StorageClass> = (release, rows) => [
  classNameColumn(release, rows),
  column('PROVISIONER', ({ provisioner }) => provisioner),
  column('RECLAIMPOLICY', ({ reclaimPolicy }) => reclaimPolicy ?? 'Delete'),
  column('VOLUMEBINDINGMODE', ({ volumeBindingMode }) => volumeBindingMode ?? 'Immediate'),
  column('ALLOWVOLUMEEXPANSION', ({ allowVolumeExpansion }) => allowVolumeExpansion ?? false),
  AGE,
];

export const csiDriverColumns: Column<CSIDriver>[] = [
  NAME,
  column('ATTACHREQUIRED', ({ spec }) => spec.attachRequired ?? true),
  column('PODINFOONMOUNT', ({ spec }) => spec.podInfoOnMount ?? false),
  column('STORAGECAPACITY', ({ spec }) => spec.storageCapacity ?? false),
  column('TOKENREQUESTS', ({ spec }) => spec.tokenRequests?.map(({ audience }) => audience).join(',') ?? UNSET),
  column('REQUIRESREPUBLISH', ({ spec }) => spec.requiresRepublish ?? false),
  column('MODES', ({ spec }) => spec.volumeLifecycleModes?.join(',') || 'Persistent'),
  AGE,
];

export const csiNodeColumns: Column<CSINode>[] = [
  NAME,
  column('DRIVERS', ({ spec }) => spec.drivers?.length ?? 0),
  AGE,
];

export const storageCapacityColumns: Column<CSIStorageCapacity>[] = [
  NAME,
  column('STORAGECLASSNAME', ({ storageClassName }) => storageClassName),
  column('CAPACITY', ({ capacity }) => capacity ?? UNSET),
];

export const attachmentColumns: Column<VolumeAttachment>[] = [
  NAME,
  column('ATTACHER', ({ spec }) => spec.attacher),
  column('PV', ({ spec }) => spec.source.persistentVolumeName),
  column('NODE', ({ spec }) => spec.nodeName),
  column('ATTACHED', ({ status }) => status.attached ?? false),
  AGE,
];

export const attributesClassColumns: Column<VolumeAttributesClass>[] = [
  NAME,
  column('DRIVERNAME', ({ driverName }) => driverName),
  AGE,
];
