import { bitString, type DerValue, encode, expectTag, oid, partsOf, sequence, TAG } from './der.ts';
import { type Key, sign } from './keys.ts';

/** The wrapping that certificates and requests share. */
export interface Signed {
  der: Buffer;
  body: DerValue;
  signature: Buffer;
}

export const signatureAlgorithm = (): Buffer => sequence(oid('2a864886f70d01010b'), encode(TAG.null));

export function encodeSigned(body: Buffer, key: Key): Buffer {
  return sequence(body, signatureAlgorithm(), bitString(sign(key, body)));
}

export function decodeSigned(value: DerValue): Signed {
  const [body, , signature] = partsOf(value);
  return {
    der: value.whole,
    body: expectTag(body, TAG.sequence),
    signature: expectTag(signature, TAG.bits).content.subarray(1),
  };
}

/** Every connection checks the same two certificates. */
const provenSigners = new WeakMap<Signed, Key>();

export function isSignedWith(signed: Signed, key: Key): boolean {
  if (provenSigners.get(signed) === key) return true;
  const isSound = sign(key, signed.body.whole).equals(signed.signature);
  if (isSound) provenSigners.set(signed, key);
  return isSound;
}
