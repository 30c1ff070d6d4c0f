import { sortedEntries } from '../go-format.ts';
import { getKey } from '../json.ts';
import { type FunctionTable, fixed, TemplateFunction, variadic } from './function.ts';
import { sprint, sprintf } from './printf.ts';
import { isMap, isTrue, kindOf, show, typeName, unwrapped } from './values.ts';

const HTML_ESCAPES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '\0': '\ufffd' };

function incompatible(a: unknown, b: unknown): Error {
  // Data is nearly always compared with a literal, which stands second.
  return new Error(`incompatible types for comparison: ${typeName(a)} and ${literalType(b)}`);
}

function equal(a: unknown, b: unknown): boolean {
  if (kindOf(a) === 'nil' || kindOf(b) === 'nil') return kindOf(a) === kindOf(b);
  if (kindOf(a) !== kindOf(b)) throw incompatible(a, b);
  if (Array.isArray(b) || isMap(b)) throw new Error(`non-comparable type ${sprintf('%s', [b])}: ${typeName(b)}`);
  return unwrapped(a) === unwrapped(b);
}

function less(a: unknown, b: unknown): boolean {
  const kinds = [kindOf(a), kindOf(b)];
  const isBasic = kinds.every((kind) => kind !== 'nil' && kind !== 'list' && kind !== 'map');
  if (isBasic && kinds[0] !== kinds[1]) throw incompatible(a, b);
  if (!isBasic || kinds[0] === 'bool') throw new Error('invalid type for comparison');
  return typeof a === 'string' ? a < String(b) : Number(unwrapped(a)) < Number(unwrapped(b));
}

function length(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (Array.isArray(value)) return value.length;
  if (isMap(value)) return sortedEntries(value).length;
  if (value === undefined) throw new Error('reflect: call of reflect.Value.Type on zero Value');
  throw new Error(value === null ? 'len of nil pointer' : `len of type ${literalType(value)}`);
}

/** A whole number written in a template is an `int`. */
function literalType(value: unknown): string {
  return kindOf(value) === 'int' ? 'int' : typeName(value);
}

function checkedIndex(index: unknown, most: number): number {
  if (kindOf(index) === 'nil') throw new Error('cannot index slice/array with nil');
  if (kindOf(index) !== 'int') throw new Error(`cannot index slice/array with type ${typeName(index)}`);
  if (Number(index) < 0 || Number(index) > most) throw new Error(`index out of range: ${index}`);
  return Number(index);
}

function itemAt(container: unknown, key: unknown): unknown {
  if (kindOf(container) === 'nil') throw new Error('index of nil pointer');
  if (isMap(container)) {
    if (typeof key === 'string') return getKey(container, key) ?? null;
    throw new Error(`value ${kindOf(key) === 'nil' ? 'is nil' : `has type ${literalType(key)}`}; should be string`);
  }
  const items = typeof container === 'string' ? Buffer.from(container) : container;
  if (!Array.isArray(items) && !Buffer.isBuffer(items)) throw new Error(`can't index item of type ${typeName(items)}`);
  if (checkedIndex(key, items.length) === items.length) throw new Error('reflect: slice index out of range');
  return items[Number(key)];
}

function index(container: unknown, ...keys: unknown[]): unknown {
  if (kindOf(container) === 'nil') throw new Error('index of untyped nil');
  return keys.reduce(itemAt, container);
}

function slice(value: unknown, ...bounds: unknown[]): unknown {
  if (kindOf(value) === 'nil') throw new Error('slice of untyped nil');
  if (bounds.length > 3) throw new Error(`too many slice indexes: ${bounds.length}`);
  if (typeof value !== 'string' && !Array.isArray(value))
    throw new Error(`can't slice item of type ${typeName(value)}`);
  if (typeof value === 'string' && bounds.length === 3) throw new Error('cannot 3-index slice a string');
  const size = length(value);
  const [from = 0, to = size] = bounds.map((bound) => checkedIndex(bound, size));
  if (from > to) throw new Error(`invalid slice index: ${from} > ${to}`);
  return typeof value === 'string' ? Buffer.from(value).toString('utf8', from, to) : value.slice(from, to);
}

function escaper(unsafe: RegExp, replace: (character: string) => string): TemplateFunction {
  return variadic([], 'any', (...values) =>
    sprint(values.map((value) => value ?? '<no value>')).replace(unsafe, replace),
  );
}

function jsEscape(character: string): string {
  if (`\\'"`.includes(character)) return `\\${character}`;
  return `\\u${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function queryEscape(character: string): string {
  return character === ' ' ? '+' : Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}

/** `and` and `or` are given their arguments only up to the one that decides. */
const lastArgument = variadic(['any'], 'any', (...values) => values.at(-1));

export const BUILT_INS: FunctionTable = {
  and: lastArgument,
  or: lastArgument,
  not: fixed(['any'], (value) => !isTrue(value)),
  eq: variadic(['any'], 'any', (value, ...others) => {
    if (others.length === 0) throw new Error('missing argument for comparison');
    return others.some((other) => equal(value, other));
  }),
  ne: fixed(['any', 'any'], (a, b) => !equal(a, b)),
  lt: fixed(['any', 'any'], less),
  le: fixed(['any', 'any'], (a, b) => less(a, b) || equal(a, b)),
  gt: fixed(['any', 'any'], (a, b) => !less(a, b) && !equal(a, b)),
  ge: fixed(['any', 'any'], (a, b) => !less(a, b)),
  len: fixed(['any'], length),
  index: variadic(['any'], 'any', index),
  slice: variadic(['any'], 'any', slice),
  call: variadic(['any'], 'any', (callee, ...values) => {
    if (callee instanceof TemplateFunction) return callee.run(...values);
    throw new Error(kindOf(callee) === 'nil' ? 'call of nil' : `non-function of type ${typeName(callee)}`);
  }),
  print: variadic([], 'any', (...values) => sprint(values)),
  println: variadic([], 'any', (...values) => `${values.map(show).join(' ')}\n`),
  printf: variadic(['string'], 'any', (format, ...values) => sprintf(format, values)),
  html: escaper(/[<>&'"\0]/g, (character) => HTML_ESCAPES[character] ?? `&#${character.charCodeAt(0)};`),
  js: escaper(/[\\'"<>&=\p{Cc}]/gu, jsEscape),
  urlquery: escaper(/[^\w.~-]/gu, queryEscape),
};
