import { parseDocument } from 'yaml';
import { YamlError } from './error.ts';
import { toJsonData } from './values.ts';

export { YamlError };

const SEPARATOR = '---';

function normalize(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** The first document of a text, or null where it is empty. JSON is YAML too. */
export function parseYaml(text: string): unknown {
  const document = parseDocument(normalize(text), { schema: 'failsafe', uniqueKeys: false });
  const [error] = document.errors.filter(({ code }) => code !== 'MULTIPLE_DOCS');
  if (error) throw new YamlError(`yaml: line ${error.linePos?.[0].line}: did not find expected key`);
  return toJsonData(document.contents);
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

/**
 * The documents of a manifest that are not empty, one at a time, since kubectl acts on those before a mistake.
 * An error's message is all that kubectl prints after `error parsing FILE: `.
 */
export function* readManifest(text: string): Generator<unknown> {
  for (const piece of splitDocuments(normalize(text))) {
    const value = convert(piece);
    if (value !== null) yield value;
  }
}

/** All the documents of a text that are not empty. */
export function parseYamlDocuments(text: string): unknown[] {
  return [...splitDocuments(normalize(text))].map(parseYaml).filter((value) => value !== null);
}
