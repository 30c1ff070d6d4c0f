// Checks a value against an OpenAPI schema, in the words of Kubernetes' validator.

import { toGoJson } from '../../../../base/go-format.ts';
import { deepEqual, getKey, isObject, type JsonObject } from '../../../../base/json.ts';
import { Regex } from '../../../../base/regex.ts';
import type { JSONSchemaProps } from '../../../api/generated/types.ts';
import { cidrProblems, ipProblems } from '../../validation/addresses.ts';
import { FieldPath } from '../../validation/field-path.ts';
import { schemaUnder } from './structure.ts';

/** Formats that are not listed pass. */
const FORMATS: Record<string, (text: string) => boolean> = {
  'date-time': (text) => /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i.test(text),
  date: (text) => /^\d{4}-\d\d-\d\d$/.test(text),
  email: (text) => /^[^@\s]+@[^@\s]+$/.test(text),
  uri: (text) => text.startsWith('/') || URL.canParse(text),
  uuid: (text) => /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text),
  ipv4: (text) => !text.includes(':') && ipProblems(text).length === 0,
  ipv6: (text) => text.includes(':') && ipProblems(text).length === 0,
  cidr: (text) => cidrProblems(text).length === 0,
};

/** Nothing for a pattern that cannot be read. */
export function compilePattern(pattern: string): Regex | undefined {
  try {
    return new Regex(pattern);
  } catch {
    return undefined;
  }
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** A value under validation. Messages name it by `name`, which starts at the top of what is being validated. */
interface Subject<T = unknown> {
  value: T;
  name: string;
  at: FieldPath;
}

function complain({ name, at }: Subject, shown: unknown, rule: string): void {
  at.invalid(shown, `${name} in body ${rule}`);
}

function validateString(
  subject: Subject<string>,
  { minLength = 0, maxLength, pattern, format = '' }: JSONSchemaProps,
): void {
  const { value, at } = subject;
  const { length } = [...value];
  if (maxLength !== undefined && length > maxLength) at.tooLong(maxLength);
  else if (length < minLength) complain(subject, value, `should be at least ${minLength} chars long`);
  else if (pattern && !compilePattern(pattern)?.test(value)) complain(subject, value, `should match '${pattern}'`);
  if (getKey(FORMATS, format)?.(value) === false) complain(subject, value, `must be of type ${format}: "${value}"`);
}

function validateNumber(subject: Subject<number>, schema: JSONSchemaProps): void {
  const { value } = subject;
  const { multipleOf, minimum, maximum, exclusiveMinimum, exclusiveMaximum } = schema;
  if (multipleOf && !Number.isInteger(Number((value / multipleOf).toPrecision(12)))) {
    complain(subject, value, `should be a multiple of ${multipleOf}`);
  }
  if (minimum !== undefined && (value < minimum || (exclusiveMinimum && value === minimum))) {
    complain(subject, value, `should be greater than ${exclusiveMinimum ? '' : 'or equal to '}${minimum}`);
  }
  if (maximum !== undefined && (value > maximum || (exclusiveMaximum && value === maximum))) {
    complain(subject, value, `should be less than ${exclusiveMaximum ? '' : 'or equal to '}${maximum}`);
  }
}

function validateSize(subject: Subject, size: number, noun: string, least = 0, most = size): void {
  if (size < least) complain(subject, size, `should have at least ${least} ${noun}`);
  if (size > most) subject.at.tooMany(size, most);
}

function validateList(subject: Subject<unknown[]>, schema: JSONSchemaProps): void {
  const { value, name, at } = subject;
  const { items, 'x-kubernetes-list-type': listType = 'atomic', 'x-kubernetes-list-map-keys': keys } = schema;
  if (items)
    at.each(value, (item, place, index) => validateValue({ value: item, name: `${name}[${index}]`, at: place }, items));
  validateSize(subject, value.length, 'items', schema.minItems, schema.maxItems);
  if (listType === 'atomic') return;
  const seen = new Set<string>();
  at.each(value, (item, place) => {
    const identity =
      keys && isObject(item) ? Object.fromEntries(Object.entries(item).filter(([key]) => keys.includes(key))) : item;
    if (seen.has(toGoJson(identity))) place.duplicate(identity);
    seen.add(toGoJson(identity));
  });
}

function validateObject(subject: Subject<JsonObject>, schema: JSONSchemaProps): void {
  const { value, name, at } = subject;
  const keys = Object.keys(value).sort();
  validateSize(subject, keys.length, 'properties', schema.minProperties, schema.maxProperties);
  for (const key of keys) {
    const known = schemaUnder(schema, key);
    if (known) validateValue({ value: value[key], name: name ? `${name}.${key}` : key, at: at.child(key) }, known);
  }
  for (const key of schema.required ?? []) if (!keys.includes(key)) at.child(key).required();
}

function validateAlternatives(subject: Subject, { allOf = [], anyOf, oneOf, not }: JSONSchemaProps): void {
  const fits = (schema: JSONSchemaProps): boolean => {
    const trial = new FieldPath();
    validateValue({ ...subject, at: trial }, schema);
    return trial.errors.length === 0;
  };
  const refuse = (rule: string): void => subject.at.root().child('<nil>').invalid('', `"${subject.name}" ${rule}`);
  for (const schema of allOf) validateValue(subject, schema);
  if (anyOf && !anyOf.some(fits)) refuse('must validate at least one schema (anyOf)');
  const fitting = oneOf?.filter(fits).length ?? 1;
  if (fitting !== 1) {
    refuse(
      `must validate one and only one schema (oneOf). Found ${fitting ? `${fitting} valid alternatives` : 'none valid'}`,
    );
  }
  if (not && fits(not)) refuse('must not validate the schema (not)');
}

export function validateValue(subject: Subject, schema: JSONSchemaProps): void {
  const { value, at } = subject;
  if (value === null && schema.nullable) return;
  const found = typeOf(value);
  const wanted = schema['x-kubernetes-int-or-string'] ? 'integer,string' : schema.type;
  if (wanted && !wanted.includes(found) && !(wanted === 'number' && found === 'integer')) {
    complain(subject, found, `must be of type ${wanted}: "${found}"`);
  }
  validateAlternatives(subject, schema);
  if (typeof value === 'string') validateString({ ...subject, value }, schema);
  if (typeof value === 'number') validateNumber({ ...subject, value }, schema);
  if (Array.isArray(value)) validateList({ ...subject, value }, schema);
  if (schema.enum && !schema.enum.some((option) => deepEqual(option, value))) {
    at.unsupported(
      value,
      schema.enum.map((option) => (typeof option === 'string' ? option : toGoJson(option))),
    );
  }
  if (isObject(value)) validateObject({ ...subject, value }, schema);
}
