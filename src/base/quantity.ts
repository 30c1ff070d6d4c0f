import { Memo } from './memo.ts';

export const MEBIBYTE = 2 ** 20;
export const GIBIBYTE = 2 ** 30;

export type QuantityFormat = 'decimal' | 'binary' | 'exponent';

/** An amount such as `500m` or `2Gi`, held exactly. It keeps its format so that it is printed in the same style. */
export interface Quantity {
  nanos: bigint;
  format: QuantityFormat;
}

const NANOS_PER_UNIT = 10n ** 9n;
const NANOS_PER_MILLI = 10n ** 6n;
/** From 10^-9 upwards, in steps of a thousand. */
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const LARGEST_EXPONENT = 1000;
const SHAPE = /^([+-]?)(\d*)(?:\.(\d*))?([eEinumkKMGTP]*[-+]?\d*)$/;

interface Scale {
  powerOfTen: number;
  factor: bigint;
  format: QuantityFormat;
}

function scaleOf(suffix: string): Scale | undefined {
  const decimal = DECIMAL_SUFFIXES.indexOf(suffix);
  if (decimal >= 0) return { powerOfTen: 3 * decimal - 9, factor: 1n, format: 'decimal' };
  const binary = BINARY_SUFFIXES.indexOf(suffix);
  if (binary >= 0) return { powerOfTen: 0, factor: 1024n ** BigInt(binary), format: 'binary' };
  const powerOfTen = Number(/^[eE]([-+]?\d+)$/.exec(suffix)?.[1]);
  return Math.abs(powerOfTen) <= LARGEST_EXPONENT ? { powerOfTen, factor: 1n, format: 'exponent' } : undefined;
}

/** Kubernetes rounds a quantity away from zero, so that a tiny request is never nothing. */
function divideRoundingUp(amount: bigint, divisor: bigint): bigint {
  if (amount < 0n) return -divideRoundingUp(-amount, divisor);
  return (amount + divisor - 1n) / divisor;
}

function readQuantity(text: string): Quantity | undefined {
  const parts = text === '' ? null : SHAPE.exec(text);
  if (!parts) return undefined;
  const [, sign, whole = '', fraction = '', suffix = ''] = parts;
  const scale = scaleOf(suffix);
  if (!scale) return undefined;
  const digits = BigInt(`0${whole}${fraction}`) * scale.factor;
  const shift = scale.powerOfTen + 9 - fraction.length;
  const nanos = shift >= 0 ? digits * 10n ** BigInt(shift) : divideRoundingUp(digits, 10n ** BigInt(-shift));
  return { nanos: sign === '-' ? -nanos : nanos, format: scale.format };
}

const quantitiesByText = new Memo<Quantity | undefined>(256);

export function parseQuantity(text: string): Quantity | undefined {
  return quantitiesByText.recall(text, () => readQuantity(text));
}

/** Why a text is no quantity, in Kubernetes' words. */
export function quantityProblem(text: string): string {
  if (text !== '' && SHAPE.test(text)) return "unable to parse quantity's suffix";
  return "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
}

/** Divides by `base` while that is exact, at most `limit` times. */
function reduce(amount: bigint, base: bigint, limit: number): { mantissa: bigint; steps: number } {
  let mantissa = amount;
  let steps = 0;
  for (; steps < limit && mantissa % base === 0n; steps++) mantissa /= base;
  return { mantissa, steps };
}

/** The canonical form: a whole number with the largest suffix that loses nothing. */
export function formatQuantity({ nanos, format }: Quantity): string {
  if (nanos === 0n) return '0';
  const units = nanos / NANOS_PER_UNIT;
  if (format === 'binary' && nanos % NANOS_PER_UNIT === 0n && (units >= 1024n || units <= -1024n)) {
    const { mantissa, steps } = reduce(units, 1024n, BINARY_SUFFIXES.length - 1);
    return `${mantissa}${BINARY_SUFFIXES[steps]}`;
  }
  if (format === 'exponent') {
    const { mantissa, steps } = reduce(nanos, 1000n, LARGEST_EXPONENT);
    const exponent = 3 * steps - 9;
    return exponent === 0 ? `${mantissa}` : `${mantissa}e${exponent}`;
  }
  const { mantissa, steps } = reduce(nanos, 1000n, DECIMAL_SUFFIXES.length - 1);
  return `${mantissa}${DECIMAL_SUFFIXES[steps]}`;
}

const canonicalByText = new Memo<string | undefined>(256);

export function canonicalQuantity(text: string): string | undefined {
  return canonicalByText.recall(text, () => {
    const quantity = parseQuantity(text);
    return quantity && formatQuantity(quantity);
  });
}

/** A missing or malformed quantity counts as none. */
function nanosOf(text: string | undefined): bigint {
  return parseQuantity(text ?? '')?.nanos ?? 0n;
}

/** In thousandths, rounded up: how CPU is counted. */
export function milliOf(text: string | undefined): number {
  return Number(divideRoundingUp(nanosOf(text), NANOS_PER_MILLI));
}

/** In whole units, rounded up: how memory and devices are counted. */
export function unitsOf(text: string | undefined): number {
  return Number(divideRoundingUp(nanosOf(text), NANOS_PER_UNIT));
}

export function compareQuantities(a: string | undefined, b: string | undefined): number {
  return Math.sign(Number(nanosOf(a) - nanosOf(b)));
}

/** The sum takes the format of its first term that is not zero. */
export function sumQuantities(texts: readonly (string | undefined)[]): string {
  const terms = texts.flatMap((text) => parseQuantity(text ?? '') ?? []);
  return formatQuantity({
    nanos: terms.reduce((sum, { nanos }) => sum + nanos, 0n),
    format: terms.find(({ nanos }) => nanos !== 0n)?.format ?? 'decimal',
  });
}

export function subtractQuantities(a: string | undefined, b: string | undefined): string {
  const quantity = parseQuantity(b ?? '');
  return sumQuantities([a, quantity && formatQuantity({ ...quantity, nanos: -quantity.nanos })]);
}
