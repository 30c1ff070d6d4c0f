import type { FieldPath } from './field-path.ts';

/** Of the fields that exclude each other, checks the first that is set and forbids the others. */
export function validateSoleField<T, Key extends keyof T & string>(
  object: T,
  fields: readonly Key[],
  noun: string,
  at: FieldPath,
  check: (field: Key) => void,
): void {
  const [first, ...others] = fields.filter((field) => object[field] !== undefined);
  if (first) check(first);
  else at.required(`must specify a ${noun} type`);
  for (const field of others) at.child(field).forbidden(`may not specify more than 1 ${noun} type`);
}
