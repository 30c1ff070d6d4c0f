// Values as Go's fmt and encoding/json print them.
import { isObject, type JsonObject } from './json.ts';
import { compareText } from './text.ts';

const SHORT_ESCAPES = new Map([
  ['\x07', '\\a'],
  ['\b', '\\b'],
  ['\f', '\\f'],
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\t', '\\t'],
  ['\v', '\\v'],
  ['"', '\\"'],
  ['\\', '\\\\'],
]);
const UNESCAPES = new Map([...SHORT_ESCAPES].map(([character, written]) => [written, character]));

function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, '0');
}

function escapeCharacter(character: string): string {
  const short = SHORT_ESCAPES.get(character);
  if (short) return short;
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x80) return `\\x${hex(code, 2)}`;
  return code > 0xffff ? `\\U${hex(code, 8)}` : `\\u${hex(code, 4)}`;
}

/** `%q`. */
export function goQuote(text: string): string {
  return `"${text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, escapeCharacter)}"`;
}

/** The text inside a Go literal, given with its quotes; undefined where an escape is invalid. */
export function goUnquote(literal: string): string | undefined {
  const quote = literal.charAt(0);
  const body = literal.slice(1, -1);
  if (quote === '`') return body;
  let valid = true;
  const text = body.replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|[0-7]{3}|.?)/gis, (written) => {
    if (written.length > 2) {
      const code = /\d/.test(written.charAt(1))
        ? Number.parseInt(written.slice(1), 8)
        : Number.parseInt(written.slice(2), 16);
      valid &&= code <= 0x10ffff;
      return valid ? String.fromCodePoint(code) : '';
    }
    if (written === `\\${quote}`) return quote;
    valid &&= written !== '\\"' && UNESCAPES.has(written);
    return UNESCAPES.get(written) ?? '';
  });
  return valid ? text : undefined;
}

/** `%#U`, such as `U+002C ','`. */
export function goCodePoint(character: string): string {
  const name = `U+${hex(character.codePointAt(0) ?? 0, 4).toUpperCase()}`;
  return /[\p{L}\p{M}\p{N}\p{P}\p{S} ]/u.test(character) ? `${name} '${character}'` : name;
}

/** `%v` of a float64, which takes an exponent from `exponentFrom` digits on. */
export function goFloat(value: number, exponentFrom = 21): string {
  if (!Number.isFinite(value))
    return String(value)
      .replace(/^Infinity/, '+Inf')
      .replace('Infinity', 'Inf');
  const [digits, power] = value.toExponential().split('e');
  const exponent = Number(power);
  if (exponent >= -4 && exponent < exponentFrom) return String(value);
  return `${digits}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

/** The fields of an object in the order in which Go prints a map. */
export function sortedEntries<T>(record: Readonly<Record<string, T>> | undefined): [string, T][] {
  return Object.entries(record ?? {})
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => compareText(a, b));
}

/** `%v`. */
export function goValue(value: unknown): string {
  if (value === null || value === undefined) return '<nil>';
  if (typeof value === 'number') return goFloat(value);
  if (Array.isArray(value)) return `[${value.map(goValue).join(' ')}]`;
  if (!isObject(value)) return String(value);
  const fields = sortedEntries(value).map(([key, field]) => `${key}:${goValue(field)}`);
  return `map[${fields.join(' ')}]`;
}

/** `%T` of decoded JSON. */
export function goTypeOf(value: unknown): string {
  if (value === null || value === undefined) return '<nil>';
  if (Array.isArray(value)) return '[]interface {}';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int64' : 'float64';
  if (typeof value === 'boolean') return 'bool';
  return typeof value === 'string' ? 'string' : 'map[string]interface {}';
}

/** `%#v` of decoded JSON. */
export function goSyntax(value: unknown): string {
  if (value === null || value === undefined) return 'interface {}(nil)';
  if (typeof value === 'string') return goQuote(value);
  if (Array.isArray(value)) return `${goTypeOf(value)}{${value.map(goSyntax).join(', ')}}`;
  if (!isObject(value)) return goValue(value);
  const fields = sortedEntries(value).map(([key, field]) => `${goQuote(key)}:${goSyntax(field)}`);
  return `${goTypeOf(value)}{${fields.join(', ')}}`;
}

function jsonScalar(value: unknown): string {
  const text = JSON.stringify(value) ?? 'null';
  return text.replace(/[<>&\u2028\u2029]/g, (character) => `\\u${hex(character.charCodeAt(0), 4)}`);
}

/** Chooses the fields of an object, and their order. `path` holds the keys that lead to it. */
export type FieldOrder = (object: JsonObject, path: readonly string[]) => [string, unknown][];

/** JSON with sorted keys and Go's escapes, on one line or indented by `indent` spaces. No final newline. */
export function toGoJson(value: unknown, indent: number | string = 0, order: FieldOrder = sortedEntries): string {
  const step = typeof indent === 'string' ? indent : ' '.repeat(indent);
  const colon = step ? ': ' : ':';
  const path: string[] = [];

  function write(part: unknown, margin: string): string {
    const inner = margin + step;
    const enclose = (open: string, items: string[], close: string): string =>
      items.length === 0 ? open + close : `${open}${inner}${items.join(`,${inner}`)}${margin}${close}`;
    if (Array.isArray(part)) {
      const items = part.map((item) => write(item, inner));
      return enclose('[', items, ']');
    }
    if (!isObject(part)) return jsonScalar(part);
    const fields = order(part, path).map(([key, field]) => {
      path.push(key);
      const text = write(field, inner);
      path.pop();
      return jsonScalar(key) + colon + text;
    });
    return enclose('{', fields, '}');
  }
  return write(value, step ? '\n' : '');
}

/** What Go's JSON decoder calls a value that it cannot use. */
export function jsonTypeOf(value: unknown): string {
  if (Array.isArray(value)) return 'array';
  return typeof value === 'boolean' ? 'bool' : typeof value;
}

/** Joins messages as Go joins an aggregate of errors: without repeats, and in brackets where there are several. */
export function joinErrors(messages: readonly string[]): string {
  const distinct = [...new Set(messages)];
  return distinct.length > 1 ? `[${distinct.join(', ')}]` : distinct.join('');
}
