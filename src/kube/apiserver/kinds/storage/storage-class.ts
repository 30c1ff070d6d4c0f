import { deepEqual } from '../../../../base/json.ts';
import { qualifiedNameProblems } from '../../../../base/names.ts';
import type { StorageClass, TopologySelectorTerm } from '../../../api/generated/types.ts';
import { CLASSES } from '../../../api/storage/claims.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateImmutable } from '../../validation/printed.ts';

function validateTopology({ matchLabelExpressions }: TopologySelectorTerm, at: FieldPath): void {
  const keys = new Set<string>();
  at.child('matchLabelExpressions').each(matchLabelExpressions, ({ key, values }, place) => {
    if (!values?.length) place.child('values').required();
    place.child('key').follows(qualifiedNameProblems, key);
    place.child('key').unique(key, keys);
  });
}

export const storageClass: Kind<StorageClass> = {
  resource: CLASSES,
  defaults(object): void {
    object.reclaimPolicy ??= 'Delete';
    object.volumeBindingMode ??= 'Immediate';
  },
  validate({ provisioner, reclaimPolicy, volumeBindingMode, allowedTopologies }, at): void {
    at.child('provisioner').requiredName((name) => qualifiedNameProblems(name.toLowerCase()), provisioner);
    at.child('reclaimPolicy').oneOf(reclaimPolicy, ['Delete', 'Retain']);
    at.child('volumeBindingMode').oneOf(volumeBindingMode, ['Immediate', 'WaitForFirstConsumer']);
    at.child('allowedTopologies').each(allowedTopologies, validateTopology);
  },
  validateUpdate(object, old, at): void {
    for (const field of ['parameters', 'provisioner', 'reclaimPolicy'] as const) {
      if (!deepEqual(object[field], old[field])) at.child(field).forbidden(`updates to ${field} are forbidden.`);
    }
    validateImmutable(object.volumeBindingMode, old.volumeBindingMode, at.child('volumeBindingMode'));
  },
};
