import {
  CONVERSION,
  type Conversion,
  conversionOf,
  convertFloat,
  convertInteger,
  convertText,
} from '../../conversions.ts';
import { isNumeric, LARGEST_INTEGER, RunFault, type Scalar, toNumber } from './values.ts';

function converted(conversion: Conversion, value: Scalar, toText: (value: Scalar) => string): string {
  const { letter } = conversion;
  if (letter === 's') return convertText(conversion, toText(value));
  if (letter === 'c')
    return convertText(
      conversion,
      isNumeric(value) ? String.fromCharCode(toNumber(value) & 0xff) : toText(value).charAt(0),
    );
  if ('eEfgG'.includes(letter)) return convertFloat(conversion, toNumber(value));
  const [least, most] = 'di'.includes(letter) ? [-LARGEST_INTEGER, LARGEST_INTEGER] : [0, 2 ** 32 - 1];
  return convertInteger(conversion, BigInt(Math.min(most, Math.max(least, Math.trunc(toNumber(value)) || 0))));
}

/** `caller` is the name under which a fault is reported. */
export function formatted(
  caller: string,
  format: string,
  values: readonly Scalar[],
  toText: (value: Scalar) => string,
): string {
  let used = 0;
  const next = (): Scalar => {
    if (used === values.length) throw new RunFault(`not enough arguments passed to ${caller}("${format}")`);
    return values[used++];
  };
  return format.replace(CONVERSION, (...match: string[]) => {
    if (match[0] === '%%') return '%';
    const conversion = conversionOf(match, () => toNumber(next()));
    const value = next();
    if (!/[scdiouxXeEfgG]/.test(conversion.letter))
      throw new RunFault(`improper conversion(number ${used}) in ${caller}("${format}")`);
    return converted(conversion, value, toText);
  });
}
