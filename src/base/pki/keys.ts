// Keys have the layout of RSA keys but none of the mathematics: real ones take a tenth of a second to find, and
// cannot be drawn from a seed. A signature is a digest of the public key and the message. They protect nothing.
import { createHash } from 'node:crypto';
import { Memo } from '../memo.ts';
import type { Random } from '../random.ts';
import {
  bitString,
  type DerValue,
  decode,
  encode,
  expectTag,
  integer,
  oid,
  partsOf,
  sequence,
  TAG,
  tryReading,
} from './der.ts';
import { pemBlocks, toPem } from './pem.ts';

/** Stands for both halves of a pair. */
export interface Key {
  /** The DER of its SubjectPublicKeyInfo. */
  readonly info: Buffer;
}

export const PUBLIC_EXPONENT = 65_537;
const SIGNATURE_BYTES = 256;

const rsaAlgorithm = (): Buffer => sequence(oid('2a864886f70d010101'), encode(TAG.null));

function stretch(bytes: number, ...parts: (string | Buffer)[]): Buffer {
  const hash = createHash('shake256', { outputLength: bytes });
  for (const part of parts) hash.update(part);
  return hash.digest();
}

function keyWith(modulus: Buffer): Key {
  return { info: sequence(rsaAlgorithm(), bitString(sequence(integer(modulus), integer(PUBLIC_EXPONENT)))) };
}

/** Worlds of the same seed have the same keys. */
const keysBySeed = new Memo<Key>(512);

export function generateKey(random: Random, bits = 2048): Key {
  const seed = random.hex(16);
  return keysBySeed.recall(`${bits}/${seed}`, () => {
    const modulus = stretch(Math.ceil(bits / 8), seed);
    modulus[0] = (modulus[0] ?? 0) | 0x80;
    return keyWith(modulus);
  });
}

function unsigned(value: DerValue | undefined): Buffer {
  const { content } = expectTag(value, TAG.integer);
  return content[0] === 0 ? content.subarray(1) : content;
}

/** Empty for a key that is not RSA, as one in a pasted certificate may be. */
export function modulusOf({ info }: Key): Buffer {
  const read = (value: DerValue): Buffer => {
    const numbers = expectTag(partsOf(value)[1], TAG.bits).content.subarray(1);
    return unsigned(partsOf(decode(numbers))[0]);
  };
  return tryReading(info, read) ?? Buffer.alloc(0);
}

export const isSameKey = (a: Key, b: Key): boolean => a.info.equals(b.info);

export const sign = (key: Key, message: Buffer | string): Buffer => stretch(SIGNATURE_BYTES, key.info, message);

const idsByKey = new Memo<Buffer, Key>(64);

export const keyIdOf = (key: Key): Buffer => idsByKey.recall(key, () => createHash('sha1').update(key.info).digest());

export const publicKeyPem = (key: Key): string => toPem('PUBLIC KEY', key.info);

function privateNumbers(key: Key): Buffer {
  const modulus = modulusOf(key);
  const filler = (name: string, bytes: number): Buffer => integer(stretch(bytes, modulus, name));
  const halves = ['p', 'q', 'dp', 'dq', 'qinv'].map((name) => filler(name, Math.ceil(modulus.length / 2)));
  return sequence(integer(0), integer(modulus), integer(PUBLIC_EXPONENT), filler('d', modulus.length), ...halves);
}

const numbersByKey = new Memo<Buffer, Key>(512);
const keysByPem = new Memo<Key | undefined>(256);

/** kubeadm writes PKCS #1 (`RSA PRIVATE KEY`), and OpenSSL 3 writes PKCS #8 (`PRIVATE KEY`). */
export function privateKeyPem(key: Key, form: 'pkcs1' | 'pkcs8' = 'pkcs1'): string {
  const numbers = numbersByKey.recall(key, () => privateNumbers(key));
  if (form === 'pkcs1') return toPem('RSA PRIVATE KEY', numbers);
  return toPem('PRIVATE KEY', sequence(integer(0), rsaAlgorithm(), encode(TAG.octets, numbers)));
}

export function parsePublicKey(pem: string): Key | undefined {
  const info = pemBlocks(pem).find(({ label }) => label === 'PUBLIC KEY')?.der;
  return info && tryReading(info, () => keyWith(modulusOf({ info })));
}

export const parsePrivateKey = (pem: string): Key | undefined => keysByPem.recall(pem, () => readPrivateKey(pem));

function readPrivateKey(pem: string): Key | undefined {
  const block = pemBlocks(pem).find(({ label }) => label.endsWith('PRIVATE KEY'));
  return tryReading(block?.der, (value) => {
    const numbers = block?.label === 'PRIVATE KEY' ? decode(expectTag(partsOf(value)[2], TAG.octets).content) : value;
    return keyWith(unsigned(partsOf(numbers)[1]));
  });
}
