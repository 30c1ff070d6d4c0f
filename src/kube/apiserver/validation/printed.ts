// Errors show values as the server holds them: in struct order, and mostly under the Go names of its internal types.
import { deepEqual, isObject, type JsonObject } from '../../../base/json.ts';
import { zeroOf } from '../../api/schema/decode.ts';
import { type Field, itemShapeOf, type Shape, shapeNamed, shapeUnder } from '../../api/schema/shapes.ts';
import { inStructOrder } from '../../api/schema/typed.ts';
import { type FieldPath, Printed } from './field-path.ts';

function internalField(value: unknown, field: Field | undefined): unknown {
  if (!field || (value === undefined && field.pointer)) return null;
  return internalForm(value ?? zeroOf(field.shape), field.shape);
}

/** Internally, these fields of a Pod's spec belong to its security context. */
function hostSharing(spec: JsonObject): JsonObject {
  const {
    hostNetwork = false,
    hostPID = false,
    hostIPC = false,
    shareProcessNamespace = null,
    hostUsers = null,
  } = spec;
  return {
    HostNetwork: hostNetwork,
    HostPID: hostPID,
    HostIPC: hostIPC,
    ShareProcessNamespace: shareProcessNamespace,
    HostUsers: hostUsers,
  };
}

/** With every field of every internal struct, set or not. */
export function internalForm(value: unknown, shape: Shape | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => internalForm(item, itemShapeOf(shape)));
  if (!isObject(value)) return value ?? null;
  if (shape?.type === 'map') {
    const keys = Object.keys(value).sort();
    return Object.fromEntries(keys.map((key) => [key, internalForm(value[key], shapeUnder(shape, key))]));
  }
  if (shape?.type !== 'struct' || !shape.internal) return inStructOrder(value, shape);
  const fields = [...shape.fields.values()];
  const names = shape.internal === true ? fields.map(({ goName }) => goName) : shape.internal;
  const entries = names.flatMap((name) => {
    const field = fields.find(({ goName }) => goName.toLowerCase() === name.toLowerCase());
    const form = internalField(field && value[field.name], field);
    if (name === 'SecurityContext' && 'containers' in value && isObject(form)) Object.assign(form, hostSharing(value));
    return name === 'ObjectMeta' && isObject(form) ? Object.entries(form) : [[name, form]];
  });
  return Object.fromEntries(entries);
}

/** @param shapeName Such as `meta/v1.LabelSelector`. */
export function internalValue(value: unknown, shapeName: string): Printed {
  return new Printed(JSON.stringify(internalForm(value, shapeNamed(shapeName))));
}

export function validateImmutable(value: unknown, old: unknown, at: FieldPath, shapeName?: string): void {
  if (!deepEqual(value, old)) at.invalid(shapeName ? internalValue(value, shapeName) : value, 'field is immutable');
}
