// Go's fmt.Sprint, Sprintln and Sprintf.
import { goCodePoint, goFloat, goQuote, goSyntax } from '../go-format.ts';
import { kindOf, show, showWith, typeName, unwrapped } from './values.ts';

interface Directive {
  flags: string;
  width: number;
  precision: number | undefined;
  verb: string;
}

const DIRECTIVE = /%([-+# 0]*)(?:\[(\d+)\])?(\*|\d{1,6})?(?:\.(\*|\d{0,2}))?(?:\[(\d+)\])?(.?)/gsu;
const BASES: Readonly<Record<string, number>> = { v: 10, d: 10, b: 2, o: 8, x: 16, X: 16 };
const BASE_PREFIXES: Readonly<Record<string, string>> = { b: '0b', o: '0', x: '0x', X: '0X' };
const WIDEST = 1_000_000;

/** Spaces go between operands where neither is a string. */
export function sprint(values: readonly unknown[]): string {
  const isSpaced = (index: number): boolean =>
    index > 0 && typeof values[index] !== 'string' && typeof values[index - 1] !== 'string';
  return values.map((value, index) => (isSpaced(index) ? ' ' : '') + show(value)).join('');
}

function pad(text: string, { flags, width }: Directive, sign = ''): string {
  const room = Math.max(width - sign.length - [...text].length, 0);
  if (flags.includes('-')) return sign + text + ' '.repeat(room);
  return flags.includes('0') ? sign + '0'.repeat(room) + text : ' '.repeat(room) + sign + text;
}

function signOf(value: number, { flags, verb }: Directive): string {
  if (value < 0) return '-';
  if (flags.includes('+') && verb !== 'v') return '+';
  return flags.includes(' ') ? ' ' : '';
}

function formatInteger(value: number, directive: Directive): string | undefined {
  const { flags, verb, precision = 0 } = directive;
  const character = value >= 0 && value <= 0x10ffff ? String.fromCodePoint(value) : '\ufffd';
  if (verb === 'c') return pad(character, directive);
  if (verb === 'q') return pad(`'${goQuote(character).slice(1, -1)}'`, directive);
  if (verb === 'U') return pad(goCodePoint(character).replace(/ .*/, ''), directive);
  if (!BASES[verb]) return undefined;
  const digits = Math.abs(value).toString(BASES[verb]).padStart(precision, '0');
  const prefix = flags.includes('#') ? (BASE_PREFIXES[verb] ?? '') : '';
  return pad(verb === 'X' ? digits.toUpperCase() : digits, directive, signOf(value, directive) + prefix);
}

function floatDigits(size: number, { verb, precision }: Directive): string | undefined {
  switch (verb.toLowerCase()) {
    case 'f':
      return size.toFixed(precision ?? 6);
    case 'e':
      return size.toExponential(precision ?? 6).replace(/(?<=e[+-])\d$/, '0$&');
    case 'g':
    case 'v':
      return precision ? goFloat(Number(size.toPrecision(precision)), precision) : goFloat(size, 6);
    default:
      return undefined;
  }
}

function formatFloat(value: number, directive: Directive): string | undefined {
  const digits = floatDigits(Math.abs(value), directive);
  return (
    digits && pad(/[EG]/.test(directive.verb) ? digits.toUpperCase() : digits, directive, signOf(value, directive))
  );
}

function formatString(value: string, directive: Directive): string | undefined {
  const { verb, precision } = directive;
  const text = precision === undefined ? value : [...value].slice(0, precision).join('');
  if (verb === 's' || verb === 'v') return pad(text, directive);
  if (verb === 'q') return pad(goQuote(text), directive);
  if (verb !== 'x' && verb !== 'X') return undefined;
  const digits = Buffer.from(text).toString('hex');
  return pad(verb === 'X' ? digits.toUpperCase() : digits, directive);
}

/** Nothing where the verb does not suit the value. */
function formatScalar(value: unknown, directive: Directive): string | undefined {
  const kind = kindOf(value);
  if (kind === 'string') return formatString(String(value), directive);
  if (kind === 'int') return formatInteger(Number(value), directive);
  if (kind === 'float') return formatFloat(Number(unwrapped(value)), directive);
  const suits = directive.verb === 'v' || (kind === 'bool' && directive.verb === 't');
  return suits ? pad(show(value), directive) : undefined;
}

function withType(value: unknown, text = show(value)): string {
  return kindOf(value) === 'nil' ? '<nil>' : `${typeName(value)}=${text}`;
}

function formatValue(value: unknown, directive: Directive): string {
  const { verb, flags } = directive;
  if (verb === 'T') return pad(typeName(value), directive);
  if (verb === 'v' && flags.includes('#')) return pad(goSyntax(unwrapped(value)), directive);
  return showWith(
    value,
    (scalar) =>
      formatScalar(scalar, directive) ??
      `%!${verb}(${withType(scalar, formatScalar(scalar, { ...directive, verb: 'v' }))})`,
  );
}

export function sprintf(format: string, values: readonly unknown[]): string {
  let next = 0;
  let isReordered = false;
  const sizeOf = (written: string): number => Math.min(Number(written === '*' ? values[next++] : written) || 0, WIDEST);

  /** False where `[n]` names no operand. */
  function jumpTo(index: string | undefined): boolean {
    if (index === undefined) return true;
    isReordered = true;
    const exists = Number(index) >= 1 && Number(index) <= values.length;
    if (exists) next = Number(index) - 1;
    return exists;
  }

  function expand(_: string, ...parts: (string | undefined)[]): string {
    const [flags = '', earlyIndex, widthText = '', precisionText, lateIndex, verb] = parts;
    if (!jumpTo(earlyIndex)) return `%!${verb}(BADINDEX)`;
    const width = sizeOf(widthText);
    const precision = precisionText === undefined ? undefined : Math.min(Math.abs(sizeOf(precisionText)), 99);
    if (!verb) return '%!(NOVERB)';
    if (verb === '%') return '%';
    if (!jumpTo(lateIndex)) return `%!${verb}(BADINDEX)`;
    if (next >= values.length) return `%!${verb}(MISSING)`;
    return formatValue(values[next++], {
      flags: width < 0 ? `${flags}-` : flags,
      width: Math.abs(width),
      precision,
      verb,
    });
  }

  const text = format.replace(DIRECTIVE, expand);
  const extra = isReordered ? [] : values.slice(next);
  return extra.length > 0 ? `${text}%!(EXTRA ${extra.map((value) => withType(value)).join(', ')})` : text;
}
