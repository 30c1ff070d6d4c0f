// The part of the Sprig library that charts commonly use, and Helm's own functions.
import semver from 'semver';
import { stringify } from 'yaml';
import { toGoJson } from '../../../../base/go-format.ts';
import { type FunctionTable, fixed, type TemplateFunction, variadic } from '../../../../base/go-template/function.ts';
import { isTrue, kindOf, typeName } from '../../../../base/go-template/values.ts';
import type { JsonObject } from '../../../../base/json.ts';
import { LIMITS } from '../../../../base/limits.ts';
import { NotSimulated } from '../../../../base/not-simulated.ts';
import type { Random } from '../../../../base/random.ts';
import { capitalized } from '../../../../base/text.ts';
import { toYaml } from '../../../../base/yaml/write.ts';
import { plain, readYaml, withFloats } from '../../chart/values.ts';
import { COLLECTION_FUNCTIONS } from './collections.ts';
import { dateFunctions } from './dates.ts';
import { NUMBER_FUNCTIONS } from './numbers.ts';
import { REGEX_FUNCTIONS } from './regular-expressions.ts';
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
const UNSIMULATED =
  `ago duration durationRound genCA genCAWithKey genPrivateKey genSelfSignedCert genSignedCert buildCustomCert
  htpasswd bcrypt derivePassword encryptAES decryptAES toToml fromToml b32enc b32dec wrap wrapWith abbrevboth swapcase
  shuffle urlParse urlJoin getHostByName toDecimal typeIsLike`.split(/\s+/);

/** Each has a twin, `mustAppend` and so on, which differs only in how Go learns of its failure. */
const WITH_MUST_TWINS =
  `append prepend first last rest initial reverse uniq without has compact chunk merge mergeOverwrite
  deepCopy toJson toPrettyJson toRawJson toYaml fromJson toDate dateModify regexMatch regexFind regexFindAll regexSplit
  regexReplaceAll regexReplaceAllLiteral`.split(/\s+/);

export type OnRefusal = (by: 'required' | 'fail', message: string) => void;

const stopRendering: OnRefusal = (_by, message) => {
  throw new Error(AUTHOR_MESSAGE + message);
};

function versionParts(text: string): JsonObject {
  const version = semver.parse(text) ?? semver.coerce(text);
  if (!version) throw new Error('invalid semantic version');
  return {
    Major: version.major,
    Minor: version.minor,
    Patch: version.patch,
    Prerelease: version.prerelease.join('.'),
    Original: text,
  };
}

const parsing = fixed(['string'], (text) => withFloats(readYaml(text) ?? {}));

const DATA_FUNCTIONS: FunctionTable = {
  default: variadic(['any'], 'any', (fallback, given) => (isTrue(given) ? given : fallback)),
  empty: fixed(['any'], (value) => !isTrue(value)),
  coalesce: variadic([], 'any', (...values) => values.find(isTrue)),
  all: variadic([], 'any', (...values) => values.every(isTrue)),
  any: variadic([], 'any', (...values) => values.some(isTrue)),
  ternary: fixed(['any', 'any', 'bool'], (yes, no, condition) => (condition ? yes : no)),
  toYaml: fixed(['any'], (value) => toYaml(plain(value)).replace(/\n$/, '')),
  toJson: fixed(['any'], (value) => toGoJson(plain(value))),
  toYamlPretty: fixed(['any'], (value) => stringify(plain(value), { sortMapEntries: true }).replace(/\n$/, '')),
  toRawJson: fixed(['any'], (value) =>
    toGoJson(plain(value)).replace(/\\u00(3c|3e|26)/g, (code) => JSON.parse(`"${code}"`)),
  ),
  semver: fixed(['string'], versionParts),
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

export function libraryFunctions(random: Random, now: number, onRefusal = stopRendering): FunctionTable {
  const drawing = (alphabet: string): TemplateFunction =>
    fixed(['int'], (length) => random.text(Math.min(length, LIMITS.fileBytes), alphabet));
  const refuse = (by: 'required' | 'fail', message: string): string => {
    onRefusal(by, message);
    return '';
  };
  const functions: FunctionTable = {
    ...TEXT_FUNCTIONS,
    ...REGEX_FUNCTIONS,
    ...dateFunctions(now),
    ...COLLECTION_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    ...DATA_FUNCTIONS,
    ...Object.fromEntries(UNSIMULATED.map((name) => [name, unsimulated(name)])),
    randAlphaNum: drawing(LETTERS + DIGITS),
    randAlpha: drawing(LETTERS),
    randNumeric: drawing(DIGITS),
    uuidv4: fixed([], () => random.uuid()),
    randAscii: drawing(`${LETTERS}${DIGITS}!#%+-.=_`),
    required: fixed(['string', 'any'], (message, value) =>
      kindOf(value) === 'nil' || value === '' ? refuse('required', message) : value,
    ),
    fail: fixed(['string'], (message) => refuse('fail', message)),
  };
  const twins = Object.entries(functions)
    .filter(([name]) => WITH_MUST_TWINS.includes(name))
    .map(([name, twin]) => [`must${capitalized(name)}`, twin]);
  return { ...functions, ...Object.fromEntries(twins) };
}
