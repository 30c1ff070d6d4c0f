// What keeps a manifest from being applied on the server, which names list items by their keys and has its own words.
import { goSyntax, goTypeOf, goValue, sortedEntries } from '../../../base/go-format.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { type Field, fieldOf, type Shape, shapeUnder } from '../../api/schema/shapes.ts';
import { describePath, itemStep, pathTo } from './field-set.ts';

const NUMERIC_TYPES = ['int32', 'int64', 'double'];
const UNTYPED_SCALARS = ['quantity', 'intOrString', 'time', 'microTime'];

/** The server prints the wrapper that holds the value. */
const wrapped = (value: unknown): string => `&{${goValue(value)}}`;

function scalarFault(value: unknown, { type }: Shape): string | undefined {
  if (['string', 'bytes'].includes(type) && typeof value !== 'string') {
    return `expected string, got &value.valueUnstructured{Value:${goSyntax(value)}}`;
  }
  if (UNTYPED_SCALARS.includes(type) && typeof value === 'object') return `expected any scalar, got ${wrapped(value)}`;
  if (type === 'boolean' && typeof value !== 'boolean') return `expected boolean, got ${wrapped(value)}`;
  if (NUMERIC_TYPES.includes(type) && typeof value !== 'number') {
    return `expected numeric (int or float), got ${goTypeOf(value)}`;
  }
  return undefined;
}

function listFaults(items: unknown[], shape: Shape, path: string, keys: string[] | undefined): string[] {
  if (!keys) return items.flatMap((item, index) => typeFaults(item, shape, `${path}[${index}]`));
  const faults: string[] = [];
  const seen = new Set<string>();
  for (const [index, item] of items.entries()) {
    if (!isObject(item)) {
      return [...faults, `${path}: element ${index}: associative list with keys may not have non-map elements`];
    }
    const key = describePath(pathTo(itemStep(item, keys)));
    if (seen.has(key)) faults.push(`${path}: duplicate entries for key ${key}`);
    seen.add(key);
    faults.push(...typeFaults(item, shape, path + key));
  }
  return faults;
}

function objectFaults(object: JsonObject, shape: Shape, path: string): string[] {
  return sortedEntries(object).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const inner = shapeUnder(shape, key);
    if (!inner) return [`${path}.${key}: field not declared in schema`];
    return typeFaults(value, inner, `${path}.${key}`, fieldOf(shape, key));
  });
}

export function typeFaults(value: unknown, shape: Shape, path = '', field?: Field): string[] {
  if (value === null) return [];
  if (shape.type === 'list') {
    if (!Array.isArray(value)) return [`${path}: expected list, got ${wrapped(value)}`];
    return listFaults(value, shape.of, path, field?.listKeys);
  }
  if (shape.type === 'struct' || shape.type === 'map') {
    return isObject(value) ? objectFaults(value, shape, path) : [`${path}: expected map, got ${wrapped(value)}`];
  }
  const fault = scalarFault(value, shape);
  return fault ? [`${path}: ${fault}`] : [];
}
