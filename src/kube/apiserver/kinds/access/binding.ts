import { deepEqual } from '../../../../base/json.ts';
import { dnsSubdomainProblems } from '../../../../base/names.ts';
import type { Binding } from '../../../api/access/grants.ts';
import { RBAC_GROUP } from '../../../api/access/rules.ts';
import type { Subject } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';
import { internalValue } from '../../validation/printed.ts';

const isPerson = ({ kind }: Subject): boolean => kind === 'User' || kind === 'Group';

function validateSubject(subject: Subject, at: FieldPath, isNamespaced: boolean): void {
  const { kind, name, apiGroup = '', namespace } = subject;
  if (!name) at.child('name').required();
  if (kind === 'ServiceAccount') {
    if (name) at.child('name').follows(dnsSubdomainProblems, name);
    at.child('apiGroup').oneOf(apiGroup, ['']);
    if (!isNamespaced && !namespace) at.child('namespace').required();
  } else if (isPerson(subject)) {
    at.child('apiGroup').oneOf(apiGroup, [RBAC_GROUP]);
  } else {
    at.child('kind').unsupported(kind, ['ServiceAccount', 'User', 'Group']);
  }
}

function bindingKind(plural: string, roleKinds: readonly string[]): Kind<Binding> {
  return {
    resource: `${plural}.${RBAC_GROUP}`,
    nameRule: pathSegmentProblems,
    createsOnUpdate: true,
    defaults({ roleRef, subjects = [] }): void {
      roleRef.apiGroup ||= RBAC_GROUP;
      for (const subject of subjects.filter(isPerson)) subject.apiGroup ||= RBAC_GROUP;
    },
    validate({ roleRef, subjects }, at, { type }): void {
      at.child('roleRef.apiGroup').oneOf(roleRef.apiGroup, [RBAC_GROUP]);
      at.child('roleRef.kind').oneOf(roleRef.kind, roleKinds);
      at.child('roleRef.name').requiredName(pathSegmentProblems, roleRef.name);
      at.child('subjects').each(subjects, (subject, place) => validateSubject(subject, place, type.namespaced));
    },
    validateUpdate({ roleRef }, old, at): void {
      if (deepEqual(roleRef, old.roleRef)) return;
      at.child('roleRef').invalid(internalValue(roleRef, 'rbac/v1.RoleRef'), 'cannot change roleRef');
    },
  };
}

export const roleBinding = bindingKind('rolebindings', ['Role', 'ClusterRole']);
export const clusterRoleBinding = bindingKind('clusterrolebindings', ['ClusterRole']);
