import { isObject, type JsonObject } from '../../../base/json.ts';
import { decode } from './decode.ts';
import { itemShapeOf, type Shape, shapeOfKind, shapeUnder } from './shapes.ts';

/** A copy whose structs have their fields in Go's order, and whose maps have their keys sorted. */
export function inStructOrder(value: unknown, shape: Shape | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => inStructOrder(item, itemShapeOf(shape)));
  if (!isObject(value)) return value;
  const keys = shape?.type === 'struct' ? [...shape.fields.keys()] : Object.keys(value).sort();
  const present = keys.filter((key) => value[key] !== undefined);
  return Object.fromEntries(present.map((key) => [key, inStructOrder(value[key], shapeUnder(shape, key))]));
}

/**
 * Shapes a draft as Go's structs would print it: in their order, with `resources: {}` and `status: {}`, and without
 * empty values or fields that they lack. An object of a kind that is not built in comes back as it is.
 */
export function asTyped<T extends { apiVersion?: string; kind?: string }>(object: T): T & JsonObject {
  const shape = shapeOfKind({ apiVersion: object.apiVersion ?? '', kind: object.kind ?? '' });
  return (shape ? inStructOrder(decode(object, shape).value, shape) : object) as T & JsonObject;
}
