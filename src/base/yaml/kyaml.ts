// KYAML: YAML in flow style, with every string in quotes, so that neither indentation nor spelling changes a meaning.
import { isObject, type JsonObject } from '../json.ts';

type Entries = (object: JsonObject) => [string, unknown][];

const STEP = '  ';
const PLAIN_KEY = /^[\p{L}\p{N}_]([\p{L}\p{N}_./-]*[\p{L}\p{N}_])?$/u;
const WORD_OF_ANOTHER_TYPE = /^(null|true|false|t|f|y|n|yes|no|on|off|nan|inf|infinity)$/i;
const NUMBER_OR_DATE = /^(\d+\.?\d*(e-?\d+)?|0x[\da-f]+|0o[0-7]+|0b[01]+|\d{4}-\d\d?-\d\d?)$/i;

/** JSON's escapes are YAML's too. A tab stays as it is. */
function escaped(line: string): string {
  return line
    .split('\t')
    .map((part) => JSON.stringify(part).slice(1, -1))
    .join('\t');
}

function keyText(key: string): string {
  const isPlain =
    PLAIN_KEY.test(key) && !WORD_OF_ANOTHER_TYPE.test(key) && !NUMBER_OR_DATE.test(key.replaceAll('_', ''));
  return isPlain ? key : JSON.stringify(key);
}

/** Text of several lines is folded after each of them. A backslash keeps a line's own indentation. */
function stringText(text: string, margin: string): string {
  if (!text.includes('\n')) return `"${escaped(text)}"`;
  const lines = text
    .split(/(?<=\n)/)
    .map((line) => `${margin}${/^[^\S\n]/.test(line) ? '\\' : ' '}${escaped(line)}\\\n`);
  return `"\\\n${lines.join('')}${margin}"`;
}

function write(value: unknown, margin: string, entriesOf: Entries): string {
  const inner = margin + STEP;
  const block = (open: string, items: string[], close: string): string =>
    items.length === 0
      ? open + close
      : `${open}\n${items.map((item) => `${inner}${item},\n`).join('')}${margin}${close}`;
  if (typeof value === 'string') return stringText(value, inner);
  if (isObject(value)) {
    const present = entriesOf(value).filter(([, field]) => field !== undefined);
    return block(
      '{',
      present.map(([key, field]) => `${keyText(key)}: ${write(field, inner, entriesOf)}`),
      '}',
    );
  }
  if (!Array.isArray(value)) return JSON.stringify(value ?? null);
  // The brackets of a list of objects share their lines with the objects' braces.
  if (value.every((item) => isObject(item) || Array.isArray(item))) {
    return `[${value.map((item) => write(item, margin, entriesOf)).join(', ')}]`;
  }
  return block(
    '[',
    value.map((item) => write(item, inner, entriesOf)),
    ']',
  );
}

/** One document, with its `---`. `entriesOf` gives the order of an object's fields. */
export function toKyaml(value: unknown, entriesOf: Entries): string {
  return `---\n${write(value, '', entriesOf)}\n`;
}
