import { labelValueProblems, type NameRule, qualifiedNameProblems } from '../../../base/names.ts';
import type { ObjectMeta, OwnerReference } from '../../api/generated/types.ts';
import type { FieldPath } from './field-path.ts';

const MAX_ANNOTATION_BYTES = 256 * 1024;
const STANDARD_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion'];

/** For names that only have to fit into a URL, such as those of roles. */
export function pathSegmentProblems(name: string): string[] {
  if (name === '.' || name === '..') return [`may not be '${name}'`];
  return ['/', '%'].filter((sign) => name.includes(sign)).map((sign) => `may not contain '${sign}'`);
}

export function validateLabels(labels: Record<string, string> | undefined, at: FieldPath): void {
  for (const [key, value] of Object.entries(labels ?? {})) {
    at.follows(qualifiedNameProblems, key);
    at.follows(labelValueProblems, value);
  }
}

export function validateAnnotations(annotations: Record<string, string> | undefined, at: FieldPath): void {
  let bytes = 0;
  for (const [key, value] of Object.entries(annotations ?? {})) {
    for (const problem of qualifiedNameProblems(key.toLowerCase())) at.invalid(key, problem);
    bytes += Buffer.byteLength(key) + Buffer.byteLength(value);
  }
  if (bytes > MAX_ANNOTATION_BYTES) at.tooLong(MAX_ANNOTATION_BYTES);
}

function validateOwners(owners: OwnerReference[], at: FieldPath): void {
  for (const owner of owners) {
    if (!owner.apiVersion) at.child('apiVersion').invalid('', 'version must not be empty');
    for (const field of ['kind', 'name', 'uid'] as const) {
      if (!owner[field]) at.child(field).invalid('', 'must not be empty');
    }
  }
  const [first, second] = owners.filter((owner) => owner.controller).map(({ kind, name }) => `${kind}/${name}`);
  if (second) {
    const detail = `Only one reference can have Controller set to true. Found "true" in references for ${first} and ${second}`;
    at.invalid(owners, detail);
  }
}

export function validateMetadata(metadata: ObjectMeta, nameRule: NameRule, at: FieldPath): void {
  const { name, generateName, finalizers = [] } = metadata;
  if (generateName) {
    for (const problem of nameRule(generateName.replace(/.-$/, 'a')))
      at.child('generateName').invalid(generateName, problem);
  }
  if (name) at.child('name').follows(nameRule, name);
  else at.child('name').required('name or generateName is required');
  validateLabels(metadata.labels, at.child('labels'));
  validateAnnotations(metadata.annotations, at.child('annotations'));
  if (metadata.ownerReferences) validateOwners(metadata.ownerReferences, at.child('ownerReferences'));
  for (const finalizer of finalizers) at.child('finalizers').follows(qualifiedNameProblems, finalizer);
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')) {
    at.child('finalizers').invalid(finalizers, 'finalizer orphan and foregroundDeletion cannot be both set');
  }
}

/** Built-in kinds take only finalizers that say whose they are. */
export function finalizerNameProblems(name: string): string[] {
  const isKnown = name.includes('/') || STANDARD_FINALIZERS.includes(name);
  return isKnown ? [] : ['name is neither a standard finalizer name nor is it fully qualified'];
}

export function validateMetadataUpdate(metadata: ObjectMeta, old: ObjectMeta, at: FieldPath): void {
  const added = (metadata.finalizers ?? []).filter((name) => !old.finalizers?.includes(name));
  if (old.deletionTimestamp && added.length > 0) {
    const names = added.sort().map((name) => JSON.stringify(name));
    const detail = `no new finalizers can be added if the object is being deleted, found new finalizers []string{${names.join(', ')}}`;
    at.child('finalizers').forbidden(detail);
  }
  for (const field of ['uid', 'deletionTimestamp', 'deletionGracePeriodSeconds'] as const) {
    if (metadata[field] !== old[field]) at.child(field).invalid(metadata[field], 'field is immutable');
  }
}
