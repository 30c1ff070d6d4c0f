import type { ControllerRevision } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { validateImmutable } from '../../validation/printed.ts';

export const controllerRevision: Kind<ControllerRevision> = {
  resource: 'controllerrevisions.apps',
  validate({ data, revision }, at): void {
    if (!data) at.child('data').required('data is mandatory');
    at.child('revision').nonNegative(revision);
  },
  validateUpdate: ({ data }, old, at) => validateImmutable(data, old.data, at.child('data')),
};
