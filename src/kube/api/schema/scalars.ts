import { illegalBase64At } from '../../../base/base64.ts';
import { timestampOf } from '../../../base/clock.ts';
import { microTimestampOf } from '../../../base/dates.ts';
import { clone } from '../../../base/json.ts';
import { canonicalQuantity, quantityProblem } from '../../../base/quantity.ts';
import type { ScalarType } from './facts.ts';

/** A value of the right JSON type that its own parser refuses. The message is that parser's. */
export class MalformedValue extends Error {}

/** What a reader gives for a value of the wrong JSON type. */
export const MISMATCH = Symbol('mismatch');

const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

const isInt32 = (value: unknown): boolean => typeof value === 'number' && (value | 0) === value;

function readQuantity(value: unknown): string {
  const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
  const canonical = canonicalQuantity(text);
  if (canonical === undefined) throw new MalformedValue(quantityProblem(text));
  return canonical;
}

function readTime(value: unknown, isMicro: boolean): unknown {
  if (typeof value !== 'string') return MISMATCH;
  const time = RFC_3339.test(value) ? Date.parse(value) : Number.NaN;
  if (Number.isNaN(time)) {
    const layout = `2006-01-02T15:04:05${isMicro ? '.000000' : ''}Z07:00`;
    throw new MalformedValue(`parsing time "${value}" as "${layout}": cannot parse "${value}" as "2006"`);
  }
  if (isMicro) return /\.\d{6}Z$/.test(value) ? value : microTimestampOf(time);
  return value.length === 20 ? value : timestampOf(time);
}

function readBytes(value: unknown): unknown {
  if (typeof value !== 'string') return MISMATCH;
  const text = value.replace(/[\r\n]/g, '');
  const position = illegalBase64At(text);
  if (position !== undefined) throw new MalformedValue(`illegal base64 data at input byte ${position}`);
  return text;
}

/** The value as Go would print it again after reading it. */
export function readScalar(type: ScalarType, value: unknown): unknown {
  switch (type) {
    case 'string':
      return typeof value === 'string' ? value : MISMATCH;
    case 'boolean':
      return typeof value === 'boolean' ? value : MISMATCH;
    case 'int32':
      return isInt32(value) ? value : MISMATCH;
    case 'int64':
      return Number.isInteger(value) && Math.abs(Number(value)) <= 2 ** 63 ? value : MISMATCH;
    case 'double':
      return typeof value === 'number' ? value : MISMATCH;
    case 'intOrString':
      return typeof value === 'string' || isInt32(value) ? value : MISMATCH;
    case 'quantity':
      return readQuantity(value);
    case 'bytes':
      return readBytes(value);
    case 'time':
    case 'microTime':
      return readTime(value, type === 'microTime');
    case 'any':
      return clone(value);
  }
}
