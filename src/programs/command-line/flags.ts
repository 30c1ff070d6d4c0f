import { durationProblem, formatDuration, parseDuration } from '../../base/duration.ts';
import { goQuote } from '../../base/go-format.ts';

/** The names that pflag gives to its types. */
export type FlagType = 'bool' | 'string' | 'int' | 'duration' | 'stringSlice' | 'stringArray';

export interface FlagOptions<Value> {
  short?: string;
  default?: Value;
  /** The name on the command line, where it is not the key in kebab case. */
  name?: string;
  /** The value of the flag when it stands alone. Such a flag takes any other value only after `=`. */
  bare?: string;
  required?: boolean;
  hidden?: boolean;
  /** Ends the notice `Flag --x has been deprecated, `. */
  deprecated?: string;
  /** What Tab offers; it does not restrict the value. */
  values?: readonly string[] | 'files';
}

export interface Flag<Value = unknown> extends FlagOptions<Value> {
  type: FlagType;
  description: string;
  default: Value;
  /** What to do in its place, for a real flag that the trainer lacks. */
  notSimulated?: string;
  /** Set for a flag that changes nothing that a user can see, on a real cluster either. */
  withoutEffect?: boolean;
  /** Throws an Error that says why the text is no value. */
  parse(text: string): Value;
}

/** Keys are in camel case: `dryRun` declares `--dry-run`. */
export type Flags = Readonly<Record<string, Flag>>;
export type FlagValues<Declared extends Flags> = { readonly [Key in keyof Declared]: Declared[Key]['default'] };

export function flagName(key: string, declared: Flag): string {
  return declared.name ?? key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function defaultText({ type, default: value }: Flag): string {
  if (type === 'duration') return formatDuration(Number(value));
  return Array.isArray(value) ? `[${value.join(',')}]` : String(value);
}

export function parseBool(text: string): boolean {
  if (/^(1|t|T|true|TRUE|True)$/.test(text)) return true;
  if (/^(0|f|F|false|FALSE|False)$/.test(text)) return false;
  throw new Error(`strconv.ParseBool: parsing ${goQuote(text)}: invalid syntax`);
}

function parseInteger(text: string): number {
  const [, sign, digits] = /^([+-]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i.exec(text) ?? [];
  if (!digits) throw new Error(`strconv.ParseInt: parsing ${goQuote(text)}: invalid syntax`);
  const size = Number(digits.replace(/^0(?=\d)/, '0o'));
  if (size >= 2 ** 63) throw new Error(`strconv.ParseInt: parsing ${goQuote(text)}: value out of range`);
  return sign === '-' ? 0 - size : size;
}

function parseMilliseconds(text: string): number {
  const milliseconds = parseDuration(text);
  if (milliseconds !== undefined) return milliseconds;
  throw new Error(durationProblem(text));
}

/** One line of CSV, in which quotes protect a comma. */
function parseCommaList(text: string): string[] {
  if (text === '') return [];
  const field = /(?:"((?:[^"]|"")*)"|([^",]*))(,|$)/y;
  const items: string[] = [];
  for (;;) {
    const start = field.lastIndex;
    const match = field.exec(text);
    if (!match) {
      const problem = text[start] === '"' ? 'extraneous or missing " in quoted-field' : 'bare " in non-quoted-field';
      throw new Error(`parse error on line 1, column ${text.indexOf('"', start) + 1}: ${problem}`);
    }
    items.push(match[1]?.replaceAll('""', '"') ?? match[2] ?? '');
    if (!match[3]) return items;
  }
}

type Declare<Value> = (description: string, options?: FlagOptions<Value>) => Flag<Value>;

function declarer<Value>(type: FlagType, zero: Value, parse: (text: string) => Value): Declare<Value> {
  const bare = type === 'bool' ? 'true' : undefined;
  return (description, options) => ({ type, description, parse, bare, ...options, default: options?.default ?? zero });
}

const BY_TYPE = {
  bool: declarer('bool', false, parseBool),
  string: declarer('string', '', (text) => text),
  int: declarer('int', 0, parseInteger),
  /** In milliseconds. */
  duration: declarer('duration', 0, parseMilliseconds),
  /** May be repeated, and splits at commas. */
  stringSlice: declarer<readonly string[]>('stringSlice', [], parseCommaList),
  /** May be repeated, and keeps commas. */
  stringArray: declarer<readonly string[]>('stringArray', [], (text) => [text]),
};

function ofType(type: FlagType, description: string, options?: FlagOptions<unknown>): Flag {
  const declared: Flag = BY_TYPE[type](description);
  return { ...declared, ...options };
}

export const flag = {
  ...BY_TYPE,
  /** A real flag that the trainer lacks. `nearest` says what to do in its place, as a clause. */
  notSimulated(type: FlagType, nearest: string, options?: FlagOptions<unknown>): Flag {
    return { ...ofType(type, `Not simulated; ${nearest}.`, options), notSimulated: nearest };
  },
  /** A flag that tunes only how the real program works inside, such as the size of a page of results. */
  withoutEffect(type: FlagType, description: string, options?: FlagOptions<unknown>): Flag {
    return { ...ofType(type, description, options), withoutEffect: true };
  },
};
