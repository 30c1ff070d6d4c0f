import { deepEqual } from '../../../../base/json.ts';
import { compareQuantities, milliOf } from '../../../../base/quantity.ts';
import type { PersistentVolumeClaim, PersistentVolumeClaimSpec } from '../../../api/generated/types.ts';
import { shapeNamed } from '../../../api/schema/shapes.ts';
import { annotationOf, CLAIMS, classNameOf, OLD_CLASS_ANNOTATION, requestOf } from '../../../api/storage/claims.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { structDiff } from '../../validation/line-diff.ts';
import { validateClaimSpec } from '../../validation/pod/claim.ts';
import { internalForm, validateImmutable } from '../../validation/printed.ts';
import { oldClassWarnings } from './persistent-volume.ts';

const IMMUTABLE =
  'spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims';

/** The two fields mirror each other. The older one silently drops all but claims and snapshots. */
function alignDataSources(spec: PersistentVolumeClaimSpec): void {
  const { dataSource, dataSourceRef } = spec;
  if (dataSourceRef) spec.dataSource ??= { ...dataSourceRef };
  else if (dataSource && ['PersistentVolumeClaim', 'VolumeSnapshot'].includes(dataSource.kind)) {
    spec.dataSourceRef = { ...dataSource };
  } else delete spec.dataSource;
}

function validateUpdate(claim: PersistentVolumeClaim, old: PersistentVolumeClaim, at: FieldPath): void {
  const { spec } = claim;
  const oldClass = annotationOf(old, OLD_CLASS_ANNOTATION);
  // The annotation may only be moved into the field.
  if (oldClass !== undefined)
    validateImmutable(classNameOf(claim) ?? '', oldClass, at.child(`metadata.annotations.${OLD_CLASS_ANNOTATION}`));
  // The volume and the class may each be set once.
  const before = {
    ...old.spec,
    volumeName: old.spec.volumeName || spec.volumeName,
    storageClassName: old.spec.storageClassName ?? spec.storageClassName,
  };
  const isBound = old.status.phase === 'Bound';
  const requests = { ...spec.resources?.requests, storage: requestOf(old) };
  const freed = {
    resources: { ...spec.resources, requests },
    volumeAttributesClassName: before.volumeAttributesClassName,
  };
  const shape = shapeNamed('core/v1.PersistentVolumeClaimSpec');
  const [was, is] = [before, isBound ? { ...spec, ...freed } : spec].map((each) => internalForm(each, shape));
  if (!deepEqual(was, is)) at.child('spec').forbidden(`${IMMUTABLE}\n${structDiff(was, is)}`);
  // A request may be lowered again, to recover from an expansion that failed.
  const isLowered = compareQuantities(requestOf(claim), requestOf(old)) < 0;
  if (isLowered && compareQuantities(requestOf(claim), old.status.capacity?.storage) <= 0) {
    at.child('spec.resources.requests.storage').forbidden('field can not be less than status.capacity');
  }
  validateImmutable(spec.volumeMode, old.spec.volumeMode, at.child('volumeMode'));
}

export const claim: Kind<PersistentVolumeClaim> = {
  resource: CLAIMS,
  defaults({ spec }): void {
    spec.volumeMode ??= 'Filesystem';
  },
  prepare(object, old): void {
    alignDataSources(object.spec);
    if (!old) object.status = { phase: 'Pending' };
  },
  validate: ({ spec }, at) => validateClaimSpec(spec, at.child('spec')),
  validateUpdate,
  warnings(object): string[] {
    const fractions = (['requests', 'limits'] as const).flatMap((field) => {
      const amount = object.spec.resources?.[field]?.storage;
      if (milliOf(amount) % 1000 === 0) return [];
      return `spec.resources.${field}[storage]: fractional byte value "${amount}" is invalid, must be an integer`;
    });
    return [...oldClassWarnings(object), ...fractions];
  },
};
