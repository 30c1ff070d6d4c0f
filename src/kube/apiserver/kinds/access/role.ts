import type { AggregationRule, ClusterRole, PolicyRule, Role } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';
import { validateLabelSelector } from '../../validation/selectors.ts';

function validateRule(rule: PolicyRule, at: FieldPath, isNamespaced: boolean): void {
  const { verbs, apiGroups, resources, resourceNames, nonResourceURLs } = rule;
  if (!verbs?.length) at.child('verbs').required('verbs must contain at least one value');
  if (nonResourceURLs?.length) {
    const place = at.child('nonResourceURLs');
    if (isNamespaced) place.invalid(nonResourceURLs, 'namespaced rules cannot apply to non-resource URLs');
    if (apiGroups?.length || resources?.length || resourceNames?.length) {
      place.invalid(nonResourceURLs, 'rules cannot apply to both regular resources and non-resource URLs');
    }
    return;
  }
  if (!apiGroups?.length) at.child('apiGroups').required('resource rules must supply at least one api group');
  if (!resources?.length) at.child('resources').required('resource rules must supply at least one resource');
}

function validateAggregation({ clusterRoleSelectors }: AggregationRule, at: FieldPath): void {
  if (!clusterRoleSelectors?.length)
    at.required('at least one clusterRoleSelector required if aggregationRule is non-nil');
  at.each(clusterRoleSelectors, (selector, place) => {
    const errorsBefore = at.errors.length;
    validateLabelSelector(selector, place);
    if (at.errors.length > errorsBefore) place.invalid(null, 'invalid label selector.');
  });
}

export const role: Kind<Role> = {
  resource: 'roles.rbac.authorization.k8s.io',
  createsOnUpdate: true,
  nameRule: pathSegmentProblems,
  validate({ rules }, at): void {
    at.child('rules').each(rules, (rule, place) => validateRule(rule, place, true));
  },
};

export const clusterRole: Kind<ClusterRole> = {
  resource: 'clusterroles.rbac.authorization.k8s.io',
  createsOnUpdate: true,
  nameRule: pathSegmentProblems,
  validate({ rules, aggregationRule }, at): void {
    at.child('rules').each(rules, (rule, place) => validateRule(rule, place, false));
    if (aggregationRule) validateAggregation(aggregationRule, at.child('aggregationRule.clusterRoleSelectors'));
  },
};
