import { dnsSubdomainProblems } from '../../../../base/names.ts';
import { compareQuantities } from '../../../../base/quantity.ts';
import type { PersistentVolumeClaimSpec } from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { validateLabelSelector } from '../selectors.ts';

const ACCESS_MODES = ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod'];

export const VOLUME_MODES = ['Block', 'Filesystem'];

export function validateAccessModes(accessModes: string[], at: FieldPath): void {
  for (const mode of accessModes) at.oneOf(mode, ACCESS_MODES);
  const others = accessModes.filter((mode) => mode !== 'ReadWriteOncePod' && ACCESS_MODES.includes(mode));
  if (accessModes.includes('ReadWriteOncePod') && others.length > 0) {
    at.forbidden('may not use ReadWriteOncePod with other access modes');
  }
}

export function validateClaimSpec(spec: PersistentVolumeClaimSpec, at: FieldPath): void {
  const { accessModes = [], resources, storageClassName } = spec;
  const modesPath = at.child('accessModes');
  if (accessModes.length === 0) modesPath.required('at least 1 access mode is required');
  validateLabelSelector(spec.selector, at.child('selector'));
  validateAccessModes(accessModes, modesPath);
  const storage = resources?.requests?.storage;
  const storagePath = at.child('resources').item('storage');
  if (storage === undefined) storagePath.required();
  else if (compareQuantities(storage, '0') <= 0) storagePath.invalid(storage, 'must be greater than zero');
  at.child('storageClassName').follows(dnsSubdomainProblems, storageClassName || undefined);
  at.child('volumeMode').oneOf(spec.volumeMode, VOLUME_MODES);
  for (const field of ['dataSource', 'dataSourceRef'] as const) {
    if (spec[field]?.name === '') at.child(`${field}.name`).required();
  }
}
