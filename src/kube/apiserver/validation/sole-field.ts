import type { FieldPath } from './field-path.ts';

/** Of the fields that exclude each other, returns the first that is set, and forbids the others. */
export function soleField<T, Key extends keyof T & string>(
  object: T,
  fields: readonly Key[],
  noun: string,
  at: FieldPath,
): Key | undefined {
  const [first, ...others] = fields.filter((field) => object[field] !== undefined);
  for (const field of others) at.child(field).forbidden(`may not specify more than 1 ${noun} type`);
  return first;
}
