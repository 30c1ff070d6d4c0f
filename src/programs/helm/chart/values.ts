// Numbers from a file are floats in Helm, and those from --set integers. Templates can tell, so values keep the mark.
import { sortedEntries } from '../../../base/go-format.ts';
import { float, isMap, show, unwrapped } from '../../../base/go-template/values.ts';
import { getKey, type JsonObject, setKey } from '../../../base/json.ts';
import { parseYaml, YamlError } from '../../../base/yaml/read.ts';
import { HelmError } from '../error.ts';

export type Values = JsonObject;

function mapScalars(value: unknown, change: (scalar: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapScalars(item, change));
  if (!isMap(value)) return change(value);
  return Object.fromEntries(sortedEntries(value).map(([key, field]) => [key, mapScalars(field, change)]));
}

export const withFloats = <T>(data: T): T =>
  mapScalars(data, (scalar) => (typeof scalar === 'number' ? float(scalar) : scalar)) as T;

/** As JSON data. */
export const plain = <T>(value: T): T => mapScalars(value, unwrapped) as T;

export const copyOf = <T>(value: T): T => mapScalars(value, (scalar) => scalar) as T;

export function readYaml(text: string): unknown {
  try {
    return parseYaml(text);
  } catch (error) {
    throw error instanceof YamlError ? new HelmError(`error converting YAML to JSON: ${error.message}`) : error;
  }
}

export function parseValues(text: string): Values {
  const data = readYaml(text) ?? {};
  if (isMap(data)) return withFloats(data);
  const type = Array.isArray(data) ? 'array' : typeof data;
  throw new HelmError(
    `error unmarshaling JSON: while decoding JSON: json: cannot unmarshal ${type} into Go value of type map[string]interface {}`,
  );
}

/** Maps merge, and all else in `upper` wins. With `nullDeletes`, its null removes a key of `lower`. */
export function overlay(lower: Values, upper: Values, nullDeletes = false): Values {
  const merged = copyOf(lower);
  for (const [key, value] of Object.entries(upper)) {
    const below = getKey(merged, key);
    if (value === null && nullDeletes && below !== undefined) delete merged[key];
    else setKey(merged, key, isMap(value) && isMap(below) ? overlay(below, value, nullDeletes) : copyOf(value));
  }
  return merged;
}

/** A chart's own null is as good as no value. */
export function withoutNulls(values: Values): Values {
  const entries = Object.entries(values).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, isMap(value) ? withoutNulls(value) : value]));
}

/** Helm's warnings where a map is given for a single value, or the other way round. The given value wins. */
export function shapeWarnings(own: Values, given: Values, path: string, isTop = true): string[] {
  return Object.entries(withoutNulls(own)).flatMap(([key, value]) => {
    const other = getKey(given, key) ?? null;
    const name = `${path}.${key}`;
    if (isMap(value) && isMap(other)) return shapeWarnings(value, other, name, false);
    if (isMap(other))
      return isTop
        ? `skipped value for ${name}: Not a table.`
        : `destination for ${name} is a table. Ignoring non-table value (${show(value)})`;
    return isMap(value) && other !== null && !isTop
      ? `cannot overwrite table with non table for ${name} (${show(value)})`
      : [];
  });
}

export function mapUnder(values: Values, key: string): Values {
  const value = getKey(values, key);
  return isMap(value) ? value : {};
}
