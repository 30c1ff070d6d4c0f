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

/** One value within some bytes. Most are only passed through, so they are cut out when they are asked for. */
export class DerValue {
  readonly tag: number;
  readonly #bytes: Buffer;
  readonly #start: number;
  readonly #contentStart: number;
  readonly #end: number;

  constructor(bytes: Buffer, start: number, limit: number) {
    const first = bytes[start + 1] ?? 0;
    const lengthBytes = first < 0x80 ? 0 : first - 0x80;
    this.tag = bytes[start] ?? 0;
    this.#bytes = bytes;
    this.#start = start;
    this.#contentStart = start + 2 + lengthBytes;
    if (first === 0x80 || lengthBytes > 4 || this.#contentStart > limit) throw new MalformedDer();
    this.#end = this.#contentStart + (lengthBytes === 0 ? first : bytes.readUIntBE(start + 2, lengthBytes));
    if (this.#end > limit) throw new MalformedDer();
  }

  get content(): Buffer {
    return this.#bytes.subarray(this.#contentStart, this.#end);
  }

  /** With its tag and length. */
  get whole(): Buffer {
    return this.#bytes.subarray(this.#start, this.#end);
  }

  text(encoding: 'utf8' | 'hex'): string {
    return this.#bytes.toString(encoding, this.#contentStart, this.#end);
  }

  children(): DerValue[] {
    const children: DerValue[] = [];
    for (let offset = this.#contentStart; offset < this.#end; ) {
      const child = new DerValue(this.#bytes, offset, this.#end);
      children.push(child);
      offset = child.#end;
    }
    return children;
  }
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

export const decode = (bytes: Buffer): DerValue => new DerValue(bytes, 0, bytes.length);

export function expectTag(value: DerValue | undefined, tag: number): DerValue {
  if (value?.tag !== tag) throw new MalformedDer();
  return value;
}

export const partsOf = (value: DerValue | undefined): DerValue[] => expectTag(value, TAG.sequence).children();

export const hexOf = (value: DerValue | undefined, tag: number): string => expectTag(value, tag).text('hex');

/** Gives undefined where the bytes are not what `read` expects. */
export function tryReading<T>(bytes: Buffer | undefined, read: (value: DerValue) => T): T | undefined {
  try {
    return bytes && read(decode(bytes));
  } catch (error) {
    if (error instanceof MalformedDer) return undefined;
    throw error;
  }
}
