import { fnv32 } from '../../../base/random.ts';

/** mawk prints a whole number in full only if it fits 32 bits. */
export const LARGEST_INTEGER = 2 ** 31 - 1;

const NUMBER_AT_START = /^\s*([-+]?)(0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)/i;
const FIRST_BUCKETS = 64;
const KEYS_A_BUCKET = 12;

/** Text from the input, which compares as a number if it looks like one. */
export class InputText {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** Undefined is a variable that was never set: both zero and empty. */
export type Scalar = number | string | InputText | undefined;

/** A mistake that shows only while the program runs. */
export class RunFault extends Error {}

export function toNumber(value: Scalar): number {
  if (typeof value === 'number') return value;
  const [, sign, digits = 0] = NUMBER_AT_START.exec(value instanceof InputText ? value.text : (value ?? '')) ?? [];
  return sign === '-' ? -Number(digits) : Number(digits);
}

export function isNumeric(value: Scalar): boolean {
  if (!(value instanceof InputText)) return typeof value !== 'string';
  return (
    NUMBER_AT_START.exec(value.text)?.[0].length === value.text.trimEnd().length &&
    /[\d.]\s*$/.test(value.text.slice(-40))
  );
}

export function isTrue(value: Scalar): boolean {
  if (isNumeric(value)) return toNumber(value) !== 0;
  return (value instanceof InputText ? value.text : value) !== '';
}

/** An array of awk. `for (key in array)` takes mawk's order, which people see whenever they count things. */
export class Table {
  readonly #cells = new Map<string, { value: Scalar; lastUse: number }>();
  #uses = 0;

  get size(): number {
    return this.#cells.size;
  }

  has(key: string): boolean {
    const cell = this.#cells.get(key);
    if (cell) cell.lastUse = ++this.#uses;
    return cell !== undefined;
  }

  /** Merely to mention an element makes it. */
  cell(key: string): { value: Scalar } {
    const cell = this.#cells.get(key) ?? { value: undefined, lastUse: 0 };
    if (cell.lastUse === 0) this.#cells.set(key, cell);
    cell.lastUse = ++this.#uses;
    return cell;
  }

  delete(key: string): void {
    this.#cells.delete(key);
  }

  clear(): void {
    this.#cells.clear();
  }

  /** By the bucket of each key's hash, and within one the latest used first. */
  keys(): string[] {
    let buckets = FIRST_BUCKETS;
    while (this.size > buckets * KEYS_A_BUCKET) buckets *= 2;
    return Array.from(this.#cells, ([key, { lastUse }]) => ({ key, lastUse, bucket: fnv32(key) % buckets }))
      .sort((a, b) => a.bucket - b.bucket || b.lastUse - a.lastUse)
      .map(({ key }) => key);
  }
}
