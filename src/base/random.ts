/** Kubernetes leaves vowels and look-alike digits out of generated names. */
export const NAME_ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';

const HEX_DIGITS = '0123456789abcdef';
/** What may stand at each place of a version 4 UUID. */
const UUID_PLACES = [...'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'].map(
  (sign) => ({ x: HEX_DIGITS, y: '89ab' })[sign] ?? sign,
);

/** The 32-bit FNV-1a hash of a text. */
export function fnv32(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** A seeded source of chance: the same seed gives the same sequence on every machine. */
export class Random {
  readonly #seed: string;
  #state: number;

  constructor(seed: number | string) {
    this.#seed = String(seed);
    this.#state = fnv32(this.#seed);
  }

  /** An independent sequence, so that one part's draws never shift another's. */
  fork(label: string): Random {
    return new Random(`${this.#seed}/${label}`);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new Error('nothing to pick from');
    return choices[this.below(choices.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const ranked = items.map((item) => ({ item, rank: this.fraction() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }

  text(length: number, alphabet: string): string {
    let text = '';
    while (text.length < length) text += alphabet[this.below(alphabet.length)];
    return text;
  }

  hex(length: number): string {
    return this.text(length, HEX_DIGITS);
  }

  nameSuffix(): string {
    return this.text(5, NAME_ALPHABET);
  }

  uuid(): string {
    // Made in one piece, since a text that was joined from many is slow to use as a key.
    const codes = UUID_PLACES.map((choices) => choices.charCodeAt(choices.length > 1 ? this.below(choices.length) : 0));
    return String.fromCharCode(...codes);
  }
}
