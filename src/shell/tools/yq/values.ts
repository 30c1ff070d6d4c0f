// What the text of a scalar means.
import { wildcard } from '../../../base/regex.ts';
import { readModernScalar } from '../../../base/yaml/scalars.ts';
import { YqError } from './error.ts';
import { childNamed, isNull, keyOf, type Node } from './node.ts';

const INTEGER = /^[-+]?(0[0-7_]*|[1-9][\d_]*|0x[\da-f_]+|0o[0-7_]+|0b[01_]+)$/i;
const TIMESTAMP = /^\d{4}-\d\d?-\d\d?([Tt]\d\d?:\d\d?:\d\d?(\.\d+)?(Z|[-+]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(\.\d+)?)?$/;

/** The tag of an unquoted scalar. */
export function tagOfPlain(text: string): string {
  const value = readModernScalar(text);
  if (value === null) return '!!null';
  if (typeof value === 'boolean') return '!!bool';
  if (typeof value === 'number') return INTEGER.test(text) ? '!!int' : '!!float';
  return TIMESTAMP.test(text) ? '!!timestamp' : '!!str';
}

/** The standard tag that a node acts as, whatever custom tag it has. */
export function typeOf({ tag, value }: Node): string {
  return tag.startsWith('!!') || value === '' ? tag : tagOfPlain(value);
}

export const isNumber = (node: Node): boolean => ['!!int', '!!float'].includes(typeOf(node));

export function isTruthy(node: Node | undefined): boolean {
  if (!node || isNull(node)) return false;
  return node.tag !== '!!bool' || /^(y|yes|on|true)$/i.test(node.value);
}

/** A leading zero does not make it octal: yq reads 0644 as 644. */
export function readInteger(text: string): bigint | undefined {
  const [, sign, digits] = /^([-+]?)(\d+|0x[\da-f]+|0o[0-7]+)$/i.exec(text.replaceAll('_', '')) ?? [];
  return digits === undefined ? undefined : BigInt(digits) * (sign === '-' ? -1n : 1n);
}

export const integerProblem = (text: string): string => `strconv.ParseInt: parsing "${text}": invalid syntax`;

export function integerOf({ value }: Node): bigint {
  const integer = readInteger(value);
  if (integer === undefined) throw new YqError(integerProblem(value));
  return integer;
}

export function numberOf({ value }: Node): number {
  return Number(readInteger(value) ?? readModernScalar(value));
}

export function matchesGlob(text: string, pattern: string): boolean {
  return /[*?]/.test(pattern) ? pattern === '*' || wildcard(pattern).test(text) : text === pattern;
}

export function areEqual(left: Node, right: Node): boolean {
  if (left.kind !== right.kind || left.children.length !== right.children.length) return false;
  if (left.kind === 'scalar') return typeOf(left) === typeOf(right) && (isNull(left) || left.value === right.value);
  return left.children.every((child, index) => {
    const other = left.kind === 'map' ? childNamed(right, keyOf(child).value) : right.children[index];
    return other !== undefined && areEqual(child, other);
  });
}

/** In milliseconds; undefined for anything but a date or an RFC 3339 time. */
export function readTime(text: string): number | undefined {
  const time = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[-+]\d\d:\d\d))?$/.test(text) ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}
