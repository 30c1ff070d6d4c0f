import { configKeyProblems, dnsSubdomainProblems } from '../../../../base/names.ts';
import type { EnvFromSource, EnvVar } from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { ENVIRONMENT_FIELDS, validateFieldReference, validateResourceReference } from './downward-api.ts';

const ONE_AT_A_TIME = 'may not have more than one field specified at a time';

function variableNameProblems(name: string): string[] {
  const rule = "a valid environment variable name must consist only of printable ASCII characters other than '='";
  return /^[ -<>-~]+$/.test(name) ? [] : [rule];
}

export function validateVariable({ name, value, valueFrom }: EnvVar, parent: FieldPath): void {
  parent.child('name').requiredName(variableNameProblems, name);
  if (!valueFrom) return;
  const at = parent.child('valueFrom');
  const { fieldRef, resourceFieldRef } = valueFrom;
  if (fieldRef) validateFieldReference(fieldRef, ENVIRONMENT_FIELDS, at.child('fieldRef'));
  if (resourceFieldRef) validateResourceReference(resourceFieldRef, at.child('resourceFieldRef'));
  for (const field of ['configMapKeyRef', 'secretKeyRef'] as const) {
    const reference = valueFrom[field];
    if (!reference) continue;
    at.child(`${field}.name`).follows(dnsSubdomainProblems, reference.name ?? '');
    at.child(`${field}.key`).requiredName(configKeyProblems, reference.key);
  }
  const sources = Object.keys(valueFrom).length;
  if (sources === 0)
    at.invalid('', 'must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`');
  else if (value) at.invalid('', 'may not be specified when `value` is not empty');
  else if (sources > 1) at.invalid('', ONE_AT_A_TIME);
}

export function validateVariableSources(sources: EnvFromSource[] | undefined, at: FieldPath): void {
  at.each(sources, (source, place) => {
    place.child('prefix').follows(variableNameProblems, source.prefix);
    const given = (['configMapRef', 'secretRef'] as const).filter((field) => source[field]);
    for (const field of given) place.child(`${field}.name`).requiredName(dnsSubdomainProblems, source[field]?.name);
    if (given.length === 0) at.invalid('', 'must specify one of: `configMapRef` or `secretRef`');
    if (given.length > 1) at.invalid('', ONE_AT_A_TIME);
  });
}
