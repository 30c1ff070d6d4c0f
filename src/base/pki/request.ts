import { type DerValue, encode, expectTag, hexOf, integer, oid, partsOf, sequence, TAG, tryReading } from './der.ts';
import { decodeExtensions, type Extensions, encodeExtensions } from './extensions.ts';
import type { Key } from './keys.ts';
import { decodeName, encodeName, type Name } from './name.ts';
import { pemBlocks, toPem } from './pem.ts';
import { decodeSigned, encodeSigned, type Signed } from './signed.ts';

export interface RequestTemplate extends Extensions {
  subject: Name;
  key: Key;
}

export interface SigningRequest extends RequestTemplate, Signed {}

export const REQUEST_LABEL = 'CERTIFICATE REQUEST';
const EXTENSION_REQUEST = '2a864886f70d01090e';

/** Gives PEM text. */
export function createRequest(template: RequestTemplate): string {
  const extensions = encodeExtensions(template);
  const wanted = sequence(oid(EXTENSION_REQUEST), encode(TAG.set, sequence(...extensions)));
  const attributes = extensions.length > 0 ? encode(TAG.explicit, wanted) : encode(TAG.explicit);
  const body = sequence(integer(0), encodeName(template.subject), template.key.info, attributes);
  return toPem(REQUEST_LABEL, encodeSigned(body, template.key));
}

function decodeRequest(value: DerValue): SigningRequest {
  const signed = decodeSigned(value);
  const [, subject, key, attributes] = partsOf(signed.body);
  const [, extensions] =
    expectTag(attributes, TAG.explicit)
      .children()
      .map(partsOf)
      .find(([id]) => hexOf(id, TAG.oid) === EXTENSION_REQUEST) ?? [];
  return {
    ...signed,
    ...decodeExtensions(extensions?.children()[0]),
    subject: decodeName(subject),
    key: { info: expectTag(key, TAG.sequence).whole },
  };
}

/** The signature is not checked, so that a request made with a real key can be pasted in. */
export function parseRequest(pem: string): SigningRequest | undefined {
  return tryReading(pemBlocks(pem).find(({ label }) => label === REQUEST_LABEL)?.der, decodeRequest);
}
