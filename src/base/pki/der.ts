// The little of ASN.1 DER that X.509 needs. The general libraries take milliseconds for each certificate, and every
// new world issues a dozen.
import { Memo } from '../memo.ts';

export const TAG = {
  boolean: 0x01,
  integer: 0x02,
  bits: 0x03,
  octets: 0x04,
  null: 0x05,
  oid: 0x06,
  utf8: 0x0c,
  utcTime: 0x17,
  generalTime: 0x18,
  sequence: 0x30,
  set: 0x31,
  /** Add the number of the field. */
  implicit: 0x80,
  explicit: 0xa0,
} as const;

export class MalformedDer extends Error {}

export interface DerValue {
  tag: number;
  content: Buffer;
  /** With its tag and length. */
  whole: Buffer;
}

function bytesOf(number: number): number[] {
  return number < 256 ? [number] : [...bytesOf(Math.floor(number / 256)), number % 256];
}

export function encode(tag: number, ...parts: Buffer[]): Buffer {
  let size = 0;
  for (const part of parts) size += part.length;
  const head = size < 0x80 ? [tag, size] : [tag, 0x80 + bytesOf(size).length, ...bytesOf(size)];
  const whole = Buffer.allocUnsafe(head.length + size);
  whole.set(head);
  let offset = head.length;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

export const sequence = (...parts: Buffer[]): Buffer => encode(TAG.sequence, ...parts);

export const bitString = (bytes: Buffer, unusedBits = 0): Buffer => encode(TAG.bits, Buffer.of(unusedBits), bytes);

/** Never negative. */
export function integer(value: number | Buffer): Buffer {
  const bytes = typeof value === 'number' ? Buffer.from(bytesOf(value)) : value;
  return (bytes[0] ?? 0) < 0x80 ? encode(TAG.integer, bytes) : encode(TAG.integer, Buffer.of(0), bytes);
}

const oidsByHex = new Memo<Buffer>(64);

/** Object identifiers are kept as the hex of their content, since they are only ever compared. */
export const oid = (hex: string): Buffer => oidsByHex.recall(hex, () => encode(TAG.oid, Buffer.from(hex, 'hex')));

export function decode(bytes: Buffer): DerValue {
  const [tag, first] = bytes;
  if (tag === undefined || first === undefined) throw new MalformedDer();
  const lengthBytes = first < 0x80 ? 0 : first - 0x80;
  const start = 2 + lengthBytes;
  if (first === 0x80 || lengthBytes > 4 || start > bytes.length) throw new MalformedDer();
  const end = start + (lengthBytes === 0 ? first : bytes.readUIntBE(2, lengthBytes));
  if (end > bytes.length) throw new MalformedDer();
  return { tag, content: bytes.subarray(start, end), whole: bytes.subarray(0, end) };
}

export function childrenOf({ content }: DerValue): DerValue[] {
  const children: DerValue[] = [];
  for (let offset = 0; offset < content.length; ) {
    const child = decode(content.subarray(offset));
    children.push(child);
    offset += child.whole.length;
  }
  return children;
}

export function expectTag(value: DerValue | undefined, tag: number): DerValue {
  if (value?.tag !== tag) throw new MalformedDer();
  return value;
}

export const partsOf = (value: DerValue | undefined): DerValue[] => childrenOf(expectTag(value, TAG.sequence));

export const hexOf = (value: DerValue | undefined, tag: number): string =>
  expectTag(value, tag).content.toString('hex');

/** Gives undefined where the bytes are not what `read` expects. */
export function tryReading<T>(bytes: Buffer | undefined, read: (value: DerValue) => T): T | undefined {
  try {
    return bytes && read(decode(bytes));
  } catch (error) {
    if (error instanceof MalformedDer) return undefined;
    throw error;
  }
}
