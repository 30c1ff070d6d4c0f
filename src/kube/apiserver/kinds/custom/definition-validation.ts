import { deepEqual } from '../../../../base/json.ts';
import { dns1035LabelProblems, dnsSubdomainProblems } from '../../../../base/names.ts';
import type {
  CustomResourceColumnDefinition,
  CustomResourceDefinition,
  CustomResourceDefinitionNames,
  CustomResourceDefinitionVersion,
  CustomResourceSubresourceScale,
} from '../../../api/generated/types.ts';
import { type FieldPath, Printed } from '../../validation/field-path.ts';
import { validateSchema } from './schema-validation.ts';

type Version = CustomResourceDefinitionVersion;

const COLUMN_TYPES = ['boolean', 'date', 'integer', 'number', 'string'];
const APPROVAL = 'api-approved.kubernetes.io';
const NOT_A_PATH = 'must be a simple json path starting with .';

function validateColumn({ name, type, jsonPath }: CustomResourceColumnDefinition, at: FieldPath): void {
  const types = `must be one of ${COLUMN_TYPES.join(',')}`;
  if (!name) at.child('name').required();
  if (!type) at.child('type').required(types);
  else if (!COLUMN_TYPES.includes(type)) at.child('type').invalid(type, types);
  at.child('JSONPath').requiredName((path) => (path.startsWith('.') ? [] : [NOT_A_PATH]), jsonPath);
}

function validateScale(scale: CustomResourceSubresourceScale, at: FieldPath): void {
  for (const part of ['spec', 'status'] as const) {
    const problemsOf = (path: string): string[] => {
      if (!path.startsWith('.')) return [NOT_A_PATH];
      return path.startsWith(`.${part}.`) ? [] : [`should be a json path under .${part}`];
    };
    at.child(`${part}ReplicasPath`).requiredName(problemsOf, scale[`${part}ReplicasPath`]);
  }
}

/** Kubernetes moves a part that all versions share up into the spec, and reports its faults there. */
function validateParts(versions: Version[], at: FieldPath): void {
  const placed = (part: keyof Version): [Version, FieldPath][] => {
    const isShared = versions.every((version) => deepEqual(version[part], versions[0]?.[part]));
    if (isShared)
      return versions.slice(0, 1).map((version) => [version, at.child(part === 'schema' ? 'validation' : part)]);
    return versions.map((version, index) => [version, at.child('versions').item(index).child(part)]);
  };
  for (const [{ schema }, place] of placed('schema')) {
    if (schema?.openAPIV3Schema) validateSchema(schema.openAPIV3Schema, place.child('openAPIV3Schema'));
  }
  for (const [{ subresources }, place] of placed('subresources')) {
    if (subresources?.scale) validateScale(subresources.scale, place.child('scale'));
  }
  for (const [version, place] of placed('additionalPrinterColumns'))
    place.each(version.additionalPrinterColumns, validateColumn);
}

function printedVersions(versions: Version[]): Printed | null {
  const moved = { Schema: null, Subresources: null, AdditionalPrinterColumns: null, SelectableFields: null };
  const forms = versions.map(({ name, served, storage, deprecated = false, deprecationWarning = null }) => ({
    ...{ Name: name, Served: served, Storage: storage, Deprecated: deprecated, DeprecationWarning: deprecationWarning },
    ...moved,
  }));
  return forms.length > 0 ? new Printed(JSON.stringify(forms)) : null;
}

function validateVersions(versions: Version[], spec: FieldPath): void {
  const at = spec.child('versions');
  at.each(versions, ({ schema }, place) => {
    if (!schema?.openAPIV3Schema) place.child('schema.openAPIV3Schema').required();
  });
  at.each(versions, ({ name }, place) => place.child('name').follows(dns1035LabelProblems, name));
  if (new Set(versions.map(({ name }) => name)).size < versions.length) {
    at.invalid(printedVersions(versions), 'must contain unique version names');
  }
  if (versions.filter(({ storage }) => storage).length !== 1) {
    at.invalid(printedVersions(versions), 'must have exactly one version marked as storage version');
  }
  spec.child('version').follows(dns1035LabelProblems, versions[0]?.name || undefined);
}

function validateNames(names: CustomResourceDefinitionNames, at: FieldPath): void {
  const kindProblems = (kind: string): string[] =>
    dns1035LabelProblems(kind.toLowerCase()).map(
      (problem) => `may have mixed case, but should otherwise match: ${problem}`,
    );
  for (const field of ['plural', 'singular'] as const) at.child(field).requiredName(dns1035LabelProblems, names[field]);
  for (const field of ['kind', 'listKind'] as const) at.child(field).requiredName(kindProblems, names[field]);
  for (const field of ['shortNames', 'categories'] as const) {
    at.child(field).eachFollows(dns1035LabelProblems, names[field]);
  }
  if (names.kind && names.kind === names.listKind)
    at.child('listKind').invalid(names.listKind, 'kind and listKind may not be the same');
}

function validateStoredVersions(stored: string[] | null | undefined, versions: Version[], at: FieldPath): void {
  if (!stored) {
    at.invalid(null, 'must have at least one stored version');
    return;
  }
  for (const { name, storage } of versions) {
    if (storage && !stored.includes(name)) at.invalid(stored, `must have the storage version ${name}`);
  }
  at.each(stored, (name, place) => {
    if (versions.some((version) => version.name === name)) return;
    const migration = `a storage migration ensures no data remains persisted in ${name} and removes ${name} from status.storedVersions`;
    place.invalid(
      name,
      `missing from spec.versions; ${name} was previously a storage version, and must remain in spec.versions until ${migration}`,
    );
  });
}

export function validateDefinition({ metadata, spec, status }: CustomResourceDefinition, root: FieldPath): void {
  const { group, names, versions } = spec;
  const at = root.child('spec');
  if (metadata.name && metadata.name !== `${names.plural}.${group}`) {
    root.child('metadata.name').invalid(metadata.name, 'must be spec.names.plural+"."+spec.group');
  }
  at.child('group').requiredName(dnsSubdomainProblems, group);
  if (/^[-a-z\d]+$/.test(group)) at.child('group').invalid(group, 'should be a domain with at least one dot');
  at.child('scope').requiredOneOf(spec.scope, ['Cluster', 'Namespaced']);
  validateVersions(versions, at);
  validateNames(names, at.child('names'));
  validateParts(versions, at);
  at.child('conversion.strategy').oneOf(spec.conversion?.strategy, ['None', 'Webhook']);
  validateStoredVersions(status.storedVersions, versions, root.child('status.storedVersions'));
  if (/(^|\.)(k8s|kubernetes)\.io$/.test(group) && !metadata.annotations?.[APPROVAL]) {
    const detail = `protected groups must have approval annotation "${APPROVAL}", see https://github.com/kubernetes/enhancements/pull/1111`;
    root.child('metadata.annotations').item(APPROVAL).required(detail);
  }
  if (spec.preserveUnknownFields) {
    const instead = 'set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead';
    at.child('preserveUnknownFields').invalid(true, `cannot set to true, ${instead}`);
  }
}
