// What ConfigMaps and Secrets have in common.
import { deepEqual } from '../../../../base/json.ts';
import { configKeyProblems } from '../../../../base/names.ts';
import type { FieldPath } from '../../validation/field-path.ts';

export const MAX_DATA_BYTES = 1024 * 1024;

/** Returns the size of the values. */
export function validateData(
  data: Record<string, string> | undefined,
  encoding: 'utf8' | 'base64',
  at: FieldPath,
): number {
  let bytes = 0;
  for (const [key, value] of Object.entries(data ?? {})) {
    at.item(key).follows(configKeyProblems, key);
    bytes += Buffer.byteLength(value, encoding);
  }
  return bytes;
}

export function validateFrozen<T extends { immutable?: boolean }>(
  object: T,
  old: T,
  fields: (keyof T & string)[],
  at: FieldPath,
): void {
  if (!old.immutable) return;
  for (const field of ['immutable', ...fields] as const) {
    if (!deepEqual(object[field], old[field])) at.child(field).forbidden('field is immutable when `immutable` is set');
  }
}
