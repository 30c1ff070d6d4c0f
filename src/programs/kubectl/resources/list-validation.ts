// The server cannot check the fields of a `kind: List`, so kubectl checks them itself, and in other words.
import { goQuote, sortedEntries } from '../../../base/go-format.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { type Shape, type StructShape, shapeOfKind } from '../../../kube/api/schema/shapes.ts';

interface Place {
  /** In the document: `Pod.spec.containers[0]`. */
  path: string;
  /** In the schema: `io.k8s.api.core.v1.PodSpec.containers`. */
  definition: string;
}

const SCHEMA_TYPES: Partial<Record<Shape['type'], string>> = {
  struct: 'map',
  map: 'map',
  list: 'array',
  boolean: 'boolean',
  int32: 'integer',
  int64: 'integer',
  double: 'number',
};

const SCALAR_NAMES: Partial<Record<Shape['type'], string>> = {
  quantity: 'io.k8s.apimachinery.pkg.api.resource.Quantity',
  intOrString: 'io.k8s.apimachinery.pkg.util.intstr.IntOrString',
  time: 'io.k8s.apimachinery.pkg.apis.meta.v1.Time',
};

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return 'array';
  if (isObject(value)) return 'map';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** Any number passes for an integer here, and any scalar for a string. */
function fits(found: string, expected: string): boolean {
  const isNumeric = (type: string): boolean => type === 'integer' || type === 'number';
  if (expected === 'string') return found !== 'map' && found !== 'array';
  return found === expected || (isNumeric(found) && isNumeric(expected));
}

function fieldProblems(object: JsonObject, { name, fields }: StructShape, path: string): string[] {
  const present = Object.keys(object).filter((key) => object[key] !== null);
  const problems = present.sort().flatMap((key) => {
    const field = fields.get(key);
    if (!field) return [`ValidationError(${path}): unknown field ${goQuote(key)} in ${name}`];
    return valueProblems(object[key], field.shape, { path: `${path}.${key}`, definition: `${name}.${key}` });
  });
  const missing = [...fields.values()].filter((field) => field.required && !present.includes(field.name));
  return [
    ...problems,
    ...missing.map((field) => `ValidationError(${path}): missing required field ${goQuote(field.name)} in ${name}`),
  ];
}

/** Each with the step of a path that leads to it. */
function membersOf(value: unknown): [step: string, member: unknown][] {
  if (Array.isArray(value)) return value.map((item, index) => [`[${index}]`, item]);
  return sortedEntries(isObject(value) ? value : {}).map(([key, member]) => [`.${key}`, member]);
}

function valueProblems(value: unknown, shape: Shape, { path, definition }: Place): string[] {
  if (shape.type === 'any') return [];
  const [found, expected] = [typeOf(value), SCHEMA_TYPES[shape.type] ?? 'string'];
  if (!fits(found, expected)) {
    const subject = ('name' in shape && shape.name) || SCALAR_NAMES[shape.type] || definition;
    return [`ValidationError(${path}): invalid type for ${subject}: got "${found}", expected "${expected}"`];
  }
  if (shape.type === 'struct' && isObject(value)) return fieldProblems(value, shape, path);
  if (shape.type !== 'list' && shape.type !== 'map') return [];
  return membersOf(value).flatMap(([step, member]) =>
    member === null
      ? [`ValidationError(${path}): unknown object type "nil" in ${path}${step}`]
      : valueProblems(member, shape.of, { path: path + step, definition }),
  );
}

/** Only built-in kinds are checked; the server sees the others one by one. */
export function listProblems(items: readonly unknown[]): string[] {
  return items.filter(isObject).flatMap((item) => {
    const kind = String(item.kind);
    const shape = shapeOfKind({ apiVersion: String(item.apiVersion), kind });
    return shape ? fieldProblems(item, shape, kind) : [];
  });
}
