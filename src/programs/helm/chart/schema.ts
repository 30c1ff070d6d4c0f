// values.schema.json, in the words of Helm's validator.
import { deepEqual, getKey, isObject, type JsonObject } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { HelmError } from '../error.ts';
import { patternOf } from '../regular-expression.ts';
import { type Chart, textOf, withSubcharts } from './chart.ts';
import { mapUnder, plain, readYaml } from './values.ts';

export class SchemaViolation extends HelmError {}

const UNSIMULATED = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'if', 'patternProperties', 'uniqueItems', 'multipleOf'];

const atLeast = (size: number, limit: number): boolean => size >= limit;
const atMost = (size: number, limit: number): boolean => size <= limit;

/** By the type of value that they apply to. */
const BOUNDS: Readonly<Record<string, Record<string, typeof atLeast>>> = {
  number: {
    minimum: atLeast,
    maximum: atMost,
    exclusiveMinimum: (size, limit) => size > limit,
    exclusiveMaximum: (size, limit) => size < limit,
  },
  string: { minLength: atLeast, maxLength: atMost },
  array: { minItems: atLeast, maxItems: atMost },
  object: { minProperties: atLeast, maxProperties: atMost },
};

const shown = (value: unknown): string => (typeof value === 'string' ? `'${value}'` : JSON.stringify(value));
const listed = (values: readonly unknown[]): string => values.map(shown).join(', ');

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** A value that fails here is looked at no further. */
function mismatch(value: unknown, schema: JsonObject): string | undefined {
  const types = [schema.type ?? typeOf(value)].flat();
  if (!types.includes(typeOf(value)) && !(types.includes('integer') && Number.isInteger(value)))
    return `got ${typeOf(value)}, want ${types.join(' or ')}`;
  const options = 'const' in schema ? [schema.const] : schema.enum;
  if (!Array.isArray(options) || options.some((option) => deepEqual(option, value))) return undefined;
  return `value must be ${options.length > 1 ? 'one of ' : ''}${listed(options)}`;
}

function boundProblems(value: unknown, schema: JsonObject): string[] {
  const size = typeof value === 'number' ? value : Object.keys(value ?? {}).length;
  return Object.entries(BOUNDS[typeOf(value)] ?? {})
    .filter(([keyword, holds]) => keyword in schema && !holds(size, Number(schema[keyword])))
    .map(([keyword]) => `${keyword}: got ${size}, want ${schema[keyword]}`);
}

function keyProblems(value: JsonObject, schema: JsonObject): string[] {
  const missing = [schema.required ?? []].flat().filter((key) => !Object.hasOwn(value, String(key)));
  const extra = Object.keys(value).filter((key) => !Object.hasOwn(mapUnder(schema, 'properties'), key));
  const problems =
    missing.length > 0 ? [`missing ${missing.length > 1 ? 'properties' : 'property'} ${listed(missing)}`] : [];
  if (schema.additionalProperties === false && extra.length > 0)
    problems.push(`additional properties ${listed(extra)} not allowed`);
  return problems;
}

function problemsAt(pointer: string, value: unknown, schema: unknown): string[] {
  if (!isObject(schema)) return [];
  const unsimulated = UNSIMULATED.find((keyword) => keyword in schema);
  if (unsimulated) throw new NotSimulated(`${unsimulated} in values.schema.json`, 'use --skip-schema-validation');
  const line = (problem: string): string => `- at '${pointer}': ${problem}\n`;
  const wrong = mismatch(value, schema);
  if (wrong) return [line(wrong)];
  const own = [...boundProblems(value, schema), ...(isObject(value) ? keyProblems(value, schema) : [])];
  if (typeof value === 'string' && !patternOf(String(schema.pattern ?? '')).test(value))
    own.push(`${shown(value)} does not match pattern ${shown(schema.pattern)}`);
  const schemaOf = (key: string): unknown =>
    Array.isArray(value) ? schema.items : (getKey(mapUnder(schema, 'properties'), key) ?? schema.additionalProperties);
  const parts = typeof value === 'object' ? Object.entries(value ?? {}) : [];
  return [...own.map(line), ...parts.flatMap(([key, part]) => problemsAt(`${pointer}/${key}`, part, schemaOf(key)))];
}

/** A line for each problem. */
export function schemaProblems(chart: Chart): string {
  return problemsAt('', plain(chart.values), readYaml(textOf(chart, 'values.schema.json'))).join('');
}

/** @param root With its values worked out. */
export function checkSchemas(root: Chart): void {
  const reports = withSubcharts(root).map(({ chart }) => {
    const problems = schemaProblems(chart);
    return problems && `${chart.metadata.name}:\n${problems}`;
  });
  if (reports.some(Boolean))
    throw new SchemaViolation(
      `values don't meet the specifications of the schema(s) in the following chart(s):\n${reports.join('')}`,
    );
}
