// What an unquoted scalar means to go-yaml, which follows YAML 1.1 in its own way.

const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NULL = /^(|~|null|Null|NULL)$/;
const INFINITY = /^[-+]?\.(inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(nan|NaN|NAN)$/;
const PREFIXED_INTEGER = /^(0x[\da-f]+|0o[0-7]+|0b[01]+)$/i;
const FLOAT = /^(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const TIMESTAMP =
  /^\d{4}-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\d|3[01])([Tt]\d\d?:\d\d?:\d\d?(\.\d+)?(Z|[-+]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(\.\d+)?)?$/;
const SEXAGESIMAL = /^[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?$/;

function readNumber(text: string): number | undefined {
  const digits = text.replace(/^[-+]/, '').replaceAll('_', '');
  const sign = text.startsWith('-') ? -1 : 1;
  if (/^0[0-7]+$/.test(digits)) return sign * Number.parseInt(digits, 8);
  const value = Number(digits);
  if (PREFIXED_INTEGER.test(digits)) return value < 2 ** 64 ? sign * value : undefined;
  return FLOAT.test(digits) && Number.isFinite(value) ? sign * value + 0 : undefined;
}

export function readPlainScalar(text: string): string | number | boolean | null {
  if (TRUE.test(text)) return true;
  if (FALSE.test(text)) return false;
  if (NULL.test(text)) return null;
  if (!/^[-+.\d]/.test(text)) return text;
  if (INFINITY.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (NOT_A_NUMBER.test(text)) return Number.NaN;
  return readNumber(text) ?? text;
}

export type ScalarReader = typeof readPlainScalar;

/** In YAML 1.2, which Kustomize reads, `yes`, `on` and their like are text. */
export const readModernScalar: ScalarReader = (text) =>
  /^(y|yes|n|no|on|off)$/i.test(text) ? text : readPlainScalar(text);

/** Whether this or another reader of YAML 1.1 would take the text, unquoted, for something else. */
export function looksLikeAnotherType(text: string): boolean {
  return typeof readPlainScalar(text) !== 'string' || TIMESTAMP.test(text) || SEXAGESIMAL.test(text);
}
