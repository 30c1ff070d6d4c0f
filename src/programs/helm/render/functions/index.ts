// The part of the Sprig library that charts commonly use, and Helm's own functions.
import semver from 'semver';
import { toGoJson } from '../../../../base/go-format.ts';
import { type FunctionTable, fixed, type TemplateFunction, variadic } from '../../../../base/go-template/function.ts';
import { isTrue, kindOf, typeName } from '../../../../base/go-template/values.ts';
import { LIMITS } from '../../../../base/limits.ts';
import { NotSimulated } from '../../../../base/not-simulated.ts';
import type { Random } from '../../../../base/random.ts';
import { toYaml } from '../../../../base/yaml/write.ts';
import { plain, readYaml, withFloats } from '../../chart/values.ts';
import { COLLECTION_FUNCTIONS } from './collections.ts';
import { NUMBER_FUNCTIONS } from './numbers.ts';
import { TEXT_FUNCTIONS } from './text.ts';

/** Marks a message that the chart's author wrote for its user, which is shown without the template's details. */
export const AUTHOR_MESSAGE = '\0';

const GO_KINDS = {
  nil: 'invalid',
  bool: 'bool',
  int: 'int64',
  float: 'float64',
  string: 'string',
  list: 'slice',
  map: 'map',
};
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '0123456789';
const UNSIMULATED = [
  'now',
  'date',
  'dateInZone',
  'genCA',
  'genPrivateKey',
  'genSelfSignedCert',
  'genSignedCert',
  'htpasswd',
  'bcrypt',
  'toToml',
];

function fail(message: string): never {
  throw new Error(AUTHOR_MESSAGE + message);
}

const parsing = fixed(['string'], (text) => withFloats(readYaml(text) ?? {}));

const DATA_FUNCTIONS: FunctionTable = {
  default: variadic(['any'], 'any', (fallback, given) => (isTrue(given) ? given : fallback)),
  empty: fixed(['any'], (value) => !isTrue(value)),
  coalesce: variadic([], 'any', (...values) => values.find(isTrue)),
  all: variadic([], 'any', (...values) => values.every(isTrue)),
  any: variadic([], 'any', (...values) => values.some(isTrue)),
  ternary: fixed(['any', 'any', 'bool'], (yes, no, condition) => (condition ? yes : no)),
  required: fixed(['string', 'any'], (message, value) =>
    kindOf(value) === 'nil' || value === '' ? fail(message) : value,
  ),
  fail: fixed(['string'], fail),
  toYaml: fixed(['any'], (value) => toYaml(plain(value)).replace(/\n$/, '')),
  toJson: fixed(['any'], (value) => toGoJson(plain(value))),
  toPrettyJson: fixed(['any'], (value) => toGoJson(plain(value), 2)),
  fromYaml: parsing,
  fromJson: parsing,
  fromYamlArray: parsing,
  fromJsonArray: parsing,
  kindOf: fixed(['any'], (value) => GO_KINDS[kindOf(value)]),
  kindIs: fixed(['string', 'any'], (kind, value) => GO_KINDS[kindOf(value)] === kind),
  typeOf: fixed(['any'], typeName),
  typeIs: fixed(['string', 'any'], (type, value) => typeName(value) === type),
  semverCompare: fixed(['string', 'string'], (range, version) =>
    semver.satisfies(semver.coerce(version) ?? version, range.replace(/-0\b/g, '').replaceAll(',', ' ')),
  ),
};

function unsimulated(name: string): TemplateFunction {
  return variadic([], 'any', () => {
    throw new NotSimulated(`the template function ${name}`, 'pass its result as a value');
  });
}

export function libraryFunctions(random: Random): FunctionTable {
  const drawing = (alphabet: string): TemplateFunction =>
    fixed(['int'], (length) => random.text(Math.min(length, LIMITS.fileBytes), alphabet));
  return {
    ...TEXT_FUNCTIONS,
    ...COLLECTION_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    ...DATA_FUNCTIONS,
    ...Object.fromEntries(UNSIMULATED.map((name) => [name, unsimulated(name)])),
    randAlphaNum: drawing(LETTERS + DIGITS),
    randAlpha: drawing(LETTERS),
    randNumeric: drawing(DIGITS),
    uuidv4: fixed([], () => random.uuid()),
  };
}
