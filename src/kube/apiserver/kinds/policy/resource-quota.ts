import type {
  ResourceQuota,
  ResourceQuotaSpec,
  ScopedResourceSelectorRequirement,
} from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { internalValue, validateImmutable } from '../../validation/printed.ts';
import { isQuotaResource, resourceNameProblems, validateAmount } from '../../validation/resources.ts';

const OPPOSITE_SCOPES = [
  ['BestEffort', 'NotBestEffort'],
  ['Terminating', 'NotTerminating'],
];
const PLAIN_SCOPES = [...OPPOSITE_SCOPES.flat(), 'CrossNamespacePodAffinity'];
const SCOPES = [...PLAIN_SCOPES, 'PriorityClass', 'VolumeAttributesClass'];

function fitsScope(name: string, scope: string): boolean {
  if (!isQuotaResource(name) || !SCOPES.includes(scope)) return true;
  if (scope === 'VolumeAttributesClass') return name === 'persistentvolumeclaims' || name === 'requests.storage';
  return name === 'pods' || (scope !== 'BestEffort' && /^(requests\.|limits\.)?(cpu|memory)$/.test(name));
}

function validateScopes(scopes: string[], shown: unknown, { hard = {} }: ResourceQuotaSpec, at: FieldPath): void {
  for (const scope of scopes) {
    if (!SCOPES.includes(scope)) at.invalid(shown, 'unsupported scope');
    if (!Object.keys(hard).every((name) => fitsScope(name, scope)))
      at.invalid(shown, 'unsupported scope applied to resource');
  }
  if (OPPOSITE_SCOPES.some((pair) => pair.every((scope) => scopes.includes(scope))))
    at.invalid(shown, 'conflicting scopes');
}

function validateScopeOperator(
  { scopeName, operator, values }: ScopedResourceSelectorRequirement,
  at: FieldPath,
): void {
  if (PLAIN_SCOPES.includes(scopeName) && operator !== 'Exists') {
    const detail =
      "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity";
    at.child('operator').invalid(operator, detail);
  }
  if (operator === 'In' || operator === 'NotIn') {
    if (!values)
      at.child('values').required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector");
  } else if (operator === 'Exists' || operator === 'DoesNotExist') {
    if (values)
      at.child('values').invalid(
        values,
        "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector",
      );
  } else at.child('operator').invalid(operator, 'not a valid selector operator');
}

export const resourceQuota: Kind<ResourceQuota> = {
  resource: 'resourcequotas',
  validate({ spec }, root): void {
    const at = root.child('spec');
    for (const [name, quantity] of Object.entries(spec.hard ?? {})) {
      const place = at.child('hard').item(name);
      place.follows(resourceNameProblems, name);
      if (!name.includes('/') && !isQuotaResource(name)) place.invalid(name, 'must be a standard resource for quota');
      validateAmount(name, quantity, place);
    }
    validateScopes(spec.scopes ?? [], spec.scopes, spec, at.child('scopes'));
    const expressions = spec.scopeSelector?.matchExpressions ?? [];
    const place = at.child('scopeSelector.matchExpressions');
    const shown = internalValue(spec.scopeSelector, 'core/v1.ScopeSelector');
    validateScopes(
      expressions.map(({ scopeName }) => scopeName),
      shown,
      spec,
      place,
    );
    for (const expression of expressions) validateScopeOperator(expression, place);
  },
  validateUpdate: ({ spec }, old, at) => validateImmutable(spec.scopes, old.spec.scopes, at.child('spec.scopes')),
};
