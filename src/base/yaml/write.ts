import { goFloat } from '../go-format.ts';
import { isObject, type JsonObject } from '../json.ts';
import { inlineString, type Position, writeString } from './write-scalar.ts';

const LONGEST_SIMPLE_KEY = 128;

function leadingNumber(text: string, carry: string): { value: number; digits: number } {
  const digits = /^\d*/.exec(text)?.[0] ?? '';
  return { value: Number(carry + digits), digits: digits.length };
}

/** go-yaml's order of keys: numbers by value, and letters after all else. */
function compareKeys(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return a.length - b.length;
  const byCode = a.charCodeAt(at) - b.charCodeAt(at);
  const isLetterA = /\p{L}/u.test(a.charAt(at));
  const isLetterB = /\p{L}/u.test(b.charAt(at));
  if (isLetterA && isLetterB) return byCode;
  if (isLetterA || isLetterB) return isLetterA ? 1 : -1;
  // A zero in the middle of a number is no leading zero.
  const carry = (a[at] === '0' || b[at] === '0') && /[1-9]0*$/.test(a.slice(0, at)) ? '1' : '';
  const numberA = leadingNumber(a.slice(at), carry);
  const numberB = leadingNumber(b.slice(at), carry);
  return numberA.value - numberB.value || numberA.digits - numberB.digits || byCode;
}

function keysOf(object: JsonObject): string[] {
  return Object.keys(object).filter((key) => object[key] !== undefined);
}

function isBlock(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : isObject(value) && keysOf(value).length > 0;
}

function writeLeaf(value: unknown, position: Position): string {
  if (typeof value === 'string') return writeString(value, position);
  if (typeof value === 'number') return goFloat(value, Number.isInteger(value) ? 21 : 6);
  if (Array.isArray(value)) return '[]';
  return isObject(value) ? '{}' : String(value ?? null);
}

function writeField(key: string, value: unknown, indent: number): string {
  const margin = ' '.repeat(indent);
  if (key.length > LONGEST_SIMPLE_KEY || key.includes('\n')) {
    return `? ${writeNode(key, indent + 2)}\n${margin}: ${writeNode(value, indent + 2)}`;
  }
  const label = `${inlineString(key)}:`;
  if (!isBlock(value)) return `${label} ${writeLeaf(value, { column: indent + label.length + 1, indent: indent + 2 })}`;
  const inner = Array.isArray(value) ? indent : indent + 2;
  return `${label}\n${' '.repeat(inner)}${writeNode(value, inner)}`;
}

/** A value whose first line starts at `indent`, without that first margin. */
function writeNode(value: unknown, indent: number): string {
  const newLine = `\n${' '.repeat(indent)}`;
  if (Array.isArray(value) && isBlock(value)) {
    return value.map((item) => `- ${writeNode(item, indent + 2)}`).join(newLine);
  }
  if (isObject(value) && isBlock(value)) {
    const keys = keysOf(value).sort(compareKeys);
    return keys.map((key) => writeField(key, value[key], indent)).join(newLine);
  }
  return writeLeaf(value, { column: indent, indent: Math.max(indent, 2) });
}

/** JSON data as kubectl prints it with `-o yaml`, final newline included. */
export function toYaml(value: unknown): string {
  return `${writeNode(value, 0)}\n`;
}
