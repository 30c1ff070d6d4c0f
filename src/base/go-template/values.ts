// Templates work on JSON data. `undefined` is Go's "no value", and `null` its nil.
import { goFloat, goTypeOf, sortedEntries } from '../go-format.ts';
import { isObject, type JsonObject } from '../json.ts';

/** A float64 such as 2.0, which as a plain number would pass for an integer. */
class WholeFloat {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

export function float(value: number): number | WholeFloat {
  return Number.isInteger(value) ? new WholeFloat(value) : value;
}

export type Kind = 'nil' | 'bool' | 'int' | 'float' | 'string' | 'list' | 'map';

export function kindOf(value: unknown): Kind {
  if (value === null || value === undefined) return 'nil';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  if (value instanceof WholeFloat) return 'float';
  return Array.isArray(value) ? 'list' : 'map';
}

export function isMap(value: unknown): value is JsonObject {
  return isObject(value) && !(value instanceof WholeFloat);
}

export function unwrapped(value: unknown): unknown {
  return value instanceof WholeFloat ? value.value : value;
}

export function typeName(value: unknown): string {
  return value instanceof WholeFloat ? 'float64' : goTypeOf(value);
}

export function isTrue(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return isMap(value) ? sortedEntries(value).length > 0 : Boolean(unwrapped(value));
}

/** Lists and maps in Go's notation, with each single value as `showScalar` gives it. */
export function showWith(value: unknown, showScalar: (scalar: unknown) => string): string {
  if (Array.isArray(value)) return `[${value.map((item) => showWith(item, showScalar)).join(' ')}]`;
  if (!isMap(value)) return showScalar(value);
  const fields = sortedEntries(value).map(([key, field]) => `${showScalar(key)}:${showWith(field, showScalar)}`);
  return `map[${fields.join(' ')}]`;
}

/** `%v`. */
export function show(value: unknown): string {
  return showWith(value, (scalar) =>
    kindOf(scalar) === 'float' ? goFloat(Number(unwrapped(scalar)), 6) : String(scalar ?? '<nil>'),
  );
}
