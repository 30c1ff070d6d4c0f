// C's printf conversions, for the shell's printf, awk and seq.

import { checkOutputSize } from './interpreter/streams.ts';

/** Flags, width, precision and letter. The letter is empty where the format ends too soon. */
export const CONVERSION = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?[hlL]*(.?)/gs;

/** JavaScript gives no more digits than these. */
const MOST_DIGITS = 100;
const RADIXES: Readonly<Record<string, number>> = { o: 8, x: 16, X: 16 };

export interface Conversion {
  flags: string;
  width: number;
  precision: number | undefined;
  letter: string;
}

/** Takes a match of CONVERSION. A `*` stands for the next number. */
export function conversionOf(match: readonly (string | undefined)[], nextNumber: () => number): Conversion {
  const [, flags = '', widthText, precisionText, letter = ''] = match;
  const numberFor = (text = ''): number => Math.trunc(text === '*' ? nextNumber() : Number(text)) || 0;
  const width = numberFor(widthText);
  const precision = precisionText === undefined ? -1 : numberFor(precisionText);
  checkOutputSize(Math.max(Math.abs(width), letter === 's' ? 0 : precision));
  return {
    flags: width < 0 ? `${flags}-` : flags,
    width: Math.abs(width),
    precision: precision < 0 ? undefined : precision,
    letter,
  };
}

function padded({ flags, width }: Conversion, text: string): string {
  return flags.includes('-') ? text.padEnd(width) : text.padStart(width);
}

export function convertText(conversion: Conversion, text: string): string {
  return padded(conversion, text.slice(0, conversion.precision));
}

function signed(conversion: Conversion, isNegative: boolean, digits: string, allowsZeros: boolean): string {
  const { flags, width } = conversion;
  const sign = isNegative ? '-' : (['+', ' '].find((flag) => flags.includes(flag)) ?? '');
  const hasZeros = allowsZeros && flags.includes('0') && !flags.includes('-');
  return padded(conversion, sign + (hasZeros ? digits.padStart(width - sign.length, '0') : digits));
}

export function convertInteger(conversion: Conversion, value: bigint): string {
  const { letter, precision, flags } = conversion;
  const isNegative = 'di'.includes(letter) && value < 0n;
  const digits = (isNegative ? -value : BigInt.asUintN(64, value))
    .toString(RADIXES[letter])
    .padStart(precision ?? 0, '0');
  const prefix = flags.includes('#') && value !== 0n && RADIXES[letter] ? `0${letter.replace('o', '')}` : '';
  return signed(
    conversion,
    isNegative,
    prefix + (letter === 'X' ? digits.toUpperCase() : digits),
    precision === undefined,
  );
}

/** C rounds an exact half to the even digit, where JavaScript rounds it up. */
function rounded(write: (digits: number) => string, digits: number): string {
  if (digits >= MOST_DIGITS) return write(MOST_DIGITS).replace(/(?=e|$)/, '0'.repeat(digits - MOST_DIGITS));
  const [, whole, fraction = '', exponent = ''] = /^(\d+)\.(\d+)(.*)/.exec(write(MOST_DIGITS)) ?? [];
  const kept = digits === 0 ? `${whole}` : `${whole}.${fraction.slice(0, digits)}`;
  return /^50*$/.test(fraction.slice(digits)) && /[02468]$/.test(kept) ? kept + exponent : write(digits);
}

function fixed(value: number, digits: number): string {
  if (value >= 1e21) return `${BigInt(value)}${digits > 0 ? '.' : ''}${'0'.repeat(digits)}`;
  return rounded((count) => value.toFixed(count), digits);
}

function exponential(value: number, digits: number): string {
  return rounded((count) => value.toExponential(count), digits).replace(/(e[-+])(\d)$/, '$10$2');
}

function general(value: number, precision: number, keepsZeros: boolean): string {
  const scientific = exponential(value, precision - 1);
  const exponent = Number(scientific.split('e')[1]);
  const text = exponent < -4 || exponent >= precision ? scientific : fixed(value, precision - 1 - exponent);
  return keepsZeros || !text.includes('.') ? text : text.replace(/\.?0*(?=e|$)/, '');
}

export function convertFloat(conversion: Conversion, value: number): string {
  const { letter, precision = 6, flags } = conversion;
  const size = Math.abs(value);
  let digits: string;
  if (!Number.isFinite(value)) digits = Number.isNaN(value) ? 'nan' : 'inf';
  else if ('fF'.includes(letter)) digits = fixed(size, precision);
  else if ('eE'.includes(letter)) digits = exponential(size, precision);
  else digits = general(size, Math.min(precision || 1, MOST_DIGITS), flags.includes('#'));
  const isNegative = !(value >= 0) || Object.is(value, -0);
  return signed(conversion, isNegative, 'FEG'.includes(letter) ? digits.toUpperCase() : digits, Number.isFinite(value));
}
