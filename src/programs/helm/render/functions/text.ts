import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { fromBase64, toBase64 } from '../../../../base/base64.ts';
import { goQuote } from '../../../../base/go-format.ts';
import { type FunctionTable, fixed, type TemplateFunction, variadic } from '../../../../base/go-template/function.ts';
import { kindOf, show } from '../../../../base/go-template/values.ts';
import { LIMITS, LimitExceeded } from '../../../../base/limits.ts';

const ofText = (change: (text: string) => unknown): TemplateFunction => fixed(['string'], change);
const ofTwoTexts = (change: (first: string, text: string) => unknown): TemplateFunction =>
  fixed(['string', 'string'], change);

export const textsOf = (list: unknown): string[] =>
  [list]
    .flat()
    .filter((item) => kindOf(item) !== 'nil')
    .map(show);

function repeated(text: string, count: number): string {
  if (text.length * count > LIMITS.outputBytes) throw new LimitExceeded(`${LIMITS.outputBytes} bytes from a template`);
  return text.repeat(count);
}

function indented(width: number, text: string): string {
  const margin = repeated(' ', width);
  return margin + text.replaceAll('\n', `\n${margin}`);
}

function withoutEdges(characters: string, text: string): string {
  const kept = [...text].map((character) => !characters.includes(character));
  return kept.includes(true) ? [...text].slice(kept.indexOf(true), kept.lastIndexOf(true) + 1).join('') : '';
}

const wordsOf = (text: string): string[] =>
  text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_-]+/);
const titled = (text: string): string => text.replace(/\b\p{L}/gu, (letter) => letter.toUpperCase());
const digest = (algorithm: string): TemplateFunction => ofText((text) => hash(algorithm, text));

const numbered = (parts: readonly string[]): Record<string, string> =>
  Object.fromEntries(parts.map((part, index) => [`_${index}`, part]));

function adler32(text: string): string {
  const modulus = 65_521;
  let [low, high] = [1, 0];
  for (const byte of Buffer.from(text)) {
    low = (low + byte) % modulus;
    high = (high + low) % modulus;
  }
  return String(high * 2 ** 16 + low);
}

export const TEXT_FUNCTIONS: FunctionTable = {
  upper: ofText((text) => text.toUpperCase()),
  lower: ofText((text) => text.toLowerCase()),
  title: ofText(titled),
  trim: ofText((text) => text.trim()),
  nospace: ofText((text) => text.replace(/\s/g, '')),
  snakecase: ofText((text) => wordsOf(text).join('_')),
  kebabcase: ofText((text) => wordsOf(text).join('-')),
  camelcase: ofText((text) => wordsOf(text).map(titled).join('')),
  base: ofText((path) => path.replace(/\/+$/, '').replace(/.*\//, '')),
  dir: ofText((path) => (path.includes('/') ? path.replace(/\/[^/]*$/, '') || '/' : '.')),
  b64enc: ofText(toBase64),
  b64dec: ofText(fromBase64),
  sha1sum: digest('sha1'),
  sha256sum: digest('sha256'),
  sha512sum: digest('sha512'),
  adler32sum: ofText(adler32),
  ext: ofText((path) => /\.[^./]*$/.exec(path)?.[0] ?? ''),
  isAbs: ofText((path) => path.startsWith('/')),
  clean: ofText((path) => posix.normalize(path).replace(/(.)\/$/, '$1')),
  untitle: ofText((text) => text.replace(/(?<!\S)\S/g, (letter) => letter.toLowerCase())),
  initials: ofText((text) => text.match(/(?<!\S)\S/g)?.join('') ?? ''),
  abbrev: fixed(['int', 'string'], (width, text) =>
    width < 4 || text.length <= width ? text : `${text.slice(0, width - 3)}...`,
  ),
  plural: fixed(['string', 'string', 'int'], (one, many, count) => (count === 1 ? one : many)),
  splitn: fixed(['string', 'int', 'string'], (separator, count, text) => {
    const parts = text.split(separator);
    return numbered(
      count > 0 && parts.length > count
        ? [...parts.slice(0, count - 1), parts.slice(count - 1).join(separator)]
        : parts,
    );
  }),
  trimAll: ofTwoTexts(withoutEdges),
  trimPrefix: ofTwoTexts((prefix, text) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimSuffix: ofTwoTexts((suffix, text) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  contains: ofTwoTexts((part, text) => text.includes(part)),
  hasPrefix: ofTwoTexts((prefix, text) => text.startsWith(prefix)),
  hasSuffix: ofTwoTexts((suffix, text) => text.endsWith(suffix)),
  splitList: ofTwoTexts((separator, text) => text.split(separator)),
  split: ofTwoTexts((separator, text) => numbered(text.split(separator))),
  replace: fixed(['string', 'string', 'string'], (old, replacement, text) => text.split(old).join(replacement)),
  trunc: fixed(['int', 'string'], (count, text) => (count < 0 ? text.slice(count) : text.slice(0, count))),
  substr: fixed(['int', 'int', 'string'], (start, end, text) =>
    text.slice(Math.max(start, 0), end < 0 ? undefined : end),
  ),
  repeat: fixed(['int', 'string'], (count, text) => repeated(text, count)),
  indent: fixed(['int', 'string'], indented),
  nindent: fixed(['int', 'string'], (width, text) => `\n${indented(width, text)}`),
  quote: variadic([], 'any', (...values) => textsOf(values).map(goQuote).join(' ')),
  squote: variadic([], 'any', (...values) =>
    textsOf(values)
      .map((text) => `'${text}'`)
      .join(' '),
  ),
  cat: variadic([], 'any', (...values) => textsOf(values).join(' ')),
  join: fixed(['string', 'any'], (separator, list) => textsOf(list).join(separator)),
  toString: fixed(['any'], show),
  toStrings: fixed(['any'], textsOf),
};
