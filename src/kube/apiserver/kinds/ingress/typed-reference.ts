import { dnsSubdomainProblems } from '../../../../base/names.ts';
import type { TypedLocalObjectReference } from '../../../api/generated/types.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';

export function validateTypedReference({ apiGroup, kind, name }: TypedLocalObjectReference, at: FieldPath): void {
  at.child('apiGroup').follows(dnsSubdomainProblems, apiGroup ?? undefined);
  at.child('kind').requiredName(pathSegmentProblems, kind);
  at.child('name').requiredName(pathSegmentProblems, name);
}
