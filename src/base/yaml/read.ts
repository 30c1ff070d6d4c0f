import { type Document, parseDocument } from 'yaml';
import { endOfJsonValue, JsonSyntaxError } from '../json-syntax.ts';
import { YamlError } from './error.ts';
import type { ScalarReader } from './scalars.ts';
import { checkSyntax } from './syntax/check.ts';
import { toJsonData } from './values.ts';

export { YamlError };

const SEPARATOR = '---';

function normalize(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

const CONTROL_CHARACTER = /(?![\t\n\x85])\p{Cc}/u;

/** The first document of a text, or null where it is empty. JSON is YAML too. */
export function parseYaml(source: string): unknown {
  return toJsonData(firstDocument(source).contents);
}

function firstDocument(source: string): Document {
  const text = normalize(source);
  if (CONTROL_CHARACTER.test(text)) throw new YamlError('yaml: control characters are not allowed');
  const parse = (input: string): Document =>
    parseDocument(input, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const document = parse(text);
  // The two parsers agree on a text that is plainly right.
  if (document.errors.length === 0 && !text.includes('\t')) return document;
  return parse(checkSyntax(text));
}

/** kubectl cuts a file at its separators before it parses, so lines are counted from the start of each piece. */
function* splitDocuments(text: string): Generator<string> {
  let piece = '';
  for (const line of text.replace(/\n$/, '').split('\n')) {
    if (line.startsWith(SEPARATOR)) {
      const rest = line.slice(SEPARATOR.length).trim();
      if (rest && !rest.startsWith('#')) throw new YamlError(`invalid Yaml document separator: ${rest}`);
      if (piece) {
        yield piece;
        piece = '';
        continue;
      }
    }
    piece += `${line}\n`;
  }
  yield piece;
}

function convert(piece: string): unknown {
  try {
    return parseYaml(piece);
  } catch (error) {
    throw error instanceof YamlError ? new YamlError(`error converting YAML to JSON: ${error.message}`) : error;
  }
}

function* readYamlStream(text: string): Generator<unknown> {
  for (const piece of splitDocuments(text)) {
    const value = convert(piece);
    if (value !== null) yield value;
  }
}

/** Values one after another. What is no JSON may still be YAML; where it is neither, the JSON error is the one told. */
function* readJsonStream(text: string): Generator<unknown> {
  let start = 0;
  try {
    while (text.slice(start).trim() !== '') {
      const end = endOfJsonValue(text, start);
      yield JSON.parse(text.slice(start, end));
      start = end;
    }
  } catch (jsonError) {
    if (!(jsonError instanceof JsonSyntaxError)) throw jsonError;
    try {
      yield* readYamlStream(text.slice(start));
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      const isCutShort = jsonError.message.startsWith('unexpected end');
      throw new YamlError(isCutShort ? 'unexpected EOF' : `json: offset ${jsonError.offset}: ${jsonError.message}`);
    }
  }
}

/**
 * The documents of a manifest that are not empty, one at a time, since kubectl acts on those before a mistake.
 * An error's message is all that kubectl prints after `error parsing FILE: `.
 */
export function readManifest(source: string): Generator<unknown> {
  const text = normalize(source);
  return /^\s*\{/.test(text) ? readJsonStream(text) : readYamlStream(text);
}

/** All the documents of a text that are not empty. */
export function parseYamlDocuments(text: string, readPlain?: ScalarReader): unknown[] {
  return [...splitDocuments(normalize(text))]
    .map((piece) => toJsonData(firstDocument(piece).contents, readPlain))
    .filter((value) => value !== null);
}
