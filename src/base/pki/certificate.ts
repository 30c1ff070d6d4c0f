import { Memo } from '../memo.ts';
import type { Random } from '../random.ts';
import {
  type DerValue,
  encode,
  expectTag,
  hexOf,
  integer,
  MalformedDer,
  partsOf,
  sequence,
  TAG,
  tryReading,
} from './der.ts';
import { decodeExtensions, type Extensions, encodeExtensions, hasAnyExtension } from './extensions.ts';
import { type Key, keyIdOf } from './keys.ts';
import { decodeName, encodeName, type Name } from './name.ts';
import { pemBlocks, toPem } from './pem.ts';
import { decodeSigned, encodeSigned, type Signed, signatureAlgorithm } from './signed.ts';

export interface CertificateTemplate extends Extensions {
  subject: Name;
  key: Key;
  notBefore: number;
  notAfter: number;
  /** In hex. */
  serial: string;
}

export interface Certificate extends CertificateTemplate, Signed {
  version: number;
  issuer: Name;
}

/** Who signs. A template or a certificate will do, for one that signs itself. */
export interface Issuer {
  subject: Name;
  key: Key;
}

/** RFC 5280 writes years before this one with two digits. */
const FIRST_LONG_YEAR = 2050;

export function newSerial(random: Random, bytes = 8): string {
  return random.text(1, '1234567') + random.hex(bytes * 2 - 1);
}

function encodeTime(time: number): Buffer {
  const date = new Date(time);
  const text = date.toISOString().replace(/[-:T]|\.\d+/g, '');
  if (date.getUTCFullYear() >= FIRST_LONG_YEAR) return encode(TAG.generalTime, Buffer.from(text));
  return encode(TAG.utcTime, Buffer.from(text.slice(2)));
}

function decodeTime(value: DerValue | undefined): number {
  let text = value?.text('utf8') ?? '';
  if (value?.tag === TAG.utcTime) text = (text < '50' ? '20' : '19') + text;
  const time = Date.parse(text.replace(/^(....)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:'));
  if (Number.isNaN(time)) throw new MalformedDer();
  return time;
}

/** Gives PEM text. One without extensions is of version 1, as `openssl x509 -req` makes it. */
export function issueCertificate(template: CertificateTemplate, issuer: Issuer): string {
  const hasExtensions = hasAnyExtension(template);
  const extensions = encodeExtensions({
    ...template,
    subjectKeyId: template.isCa ? keyIdOf(template.key) : undefined,
    authorityKeyId: issuer.key === template.key ? undefined : keyIdOf(issuer.key),
  });
  const body = sequence(
    ...(hasExtensions ? [encode(TAG.explicit, integer(2))] : []),
    integer(Buffer.from(template.serial, 'hex')),
    signatureAlgorithm(),
    encodeName(issuer.subject),
    sequence(encodeTime(template.notBefore), encodeTime(template.notAfter)),
    encodeName(template.subject),
    template.key.info,
    ...(hasExtensions ? [encode(TAG.explicit + 3, sequence(...extensions))] : []),
  );
  return toPem('CERTIFICATE', encodeSigned(body, issuer.key));
}

function decodeCertificate(value: DerValue): Certificate {
  const signed = decodeSigned(value);
  const fields = partsOf(signed.body);
  const version = fields[0]?.tag === TAG.explicit ? 3 : 1;
  const [serial, , issuer, validity, subject, key, ...optional] = fields.slice(version === 1 ? 0 : 1);
  const [notBefore, notAfter] = partsOf(validity);
  const extensions = optional.find(({ tag }) => tag === TAG.explicit + 3);
  return {
    ...signed,
    ...decodeExtensions(extensions?.children()[0]),
    version,
    serial: hexOf(serial, TAG.integer).replace(/^00(?=.)/, ''),
    issuer: decodeName(issuer),
    subject: decodeName(subject),
    key: { info: expectTag(key, TAG.sequence).whole },
    notBefore: decodeTime(notBefore),
    notAfter: decodeTime(notAfter),
  };
}

/** Each connection shows the same few certificates. */
const certificatesByText = new Memo<readonly Certificate[]>(256);

/** Every sound certificate in a text, in order. */
export function parseCertificates(pem: string): readonly Certificate[] {
  return certificatesByText.recall(pem, () => {
    const blocks = pemBlocks(pem).filter(({ label }) => label === 'CERTIFICATE');
    return blocks.flatMap(({ der }) => tryReading(der, decodeCertificate) ?? []);
  });
}

export const parseCertificate = (pem: string): Certificate | undefined => parseCertificates(pem)[0];
