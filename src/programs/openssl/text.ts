// What `-text` and the smaller printing options show.

import { dateParts } from '../../base/dates.ts';
import type { Certificate } from '../../base/pki/certificate.ts';
import { type Extensions, KEY_USAGES } from '../../base/pki/extensions.ts';
import { type Key, modulusOf, PUBLIC_EXPONENT } from '../../base/pki/keys.ts';
import type { Name } from '../../base/pki/name.ts';
import type { SigningRequest } from '../../base/pki/request.ts';
import type { Signed } from '../../base/pki/signed.ts';

const ALGORITHM = 'Signature Algorithm: sha256WithRSAEncryption';

/** OpenSSL's name in a configuration file, and its name in print, for each usage. */
export const USAGE_NAMES: Readonly<Record<string, readonly [string, string]>> = {
  'digital signature': ['digitalSignature', 'Digital Signature'],
  'content commitment': ['nonRepudiation', 'Non Repudiation'],
  'key encipherment': ['keyEncipherment', 'Key Encipherment'],
  'data encipherment': ['dataEncipherment', 'Data Encipherment'],
  'key agreement': ['keyAgreement', 'Key Agreement'],
  'cert sign': ['keyCertSign', 'Certificate Sign'],
  'crl sign': ['cRLSign', 'CRL Sign'],
  'server auth': ['serverAuth', 'TLS Web Server Authentication'],
  'client auth': ['clientAuth', 'TLS Web Client Authentication'],
  'code signing': ['codeSigning', 'Code Signing'],
  'email protection': ['emailProtection', 'E-mail Protection'],
};

const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);
const section = (title: string, lines: readonly string[]): string[] => [title, ...indented(lines)];

export const colonHex = (bytes: Buffer): string => bytes.toString('hex').replace(/..(?!$)/g, '$&:');

const hexRows = (bytes: Buffer, perRow: number): string[] =>
  colonHex(bytes).match(new RegExp(`.{1,${perRow * 3}}`, 'g')) ?? [];

export const nameText = (name: Name): string =>
  name
    .map(([attribute, value, isJoined]) => `${isJoined ? ' + ' : ', '}${attribute} = ${value}`)
    .join('')
    .replace(/^, /, '');

export const modulusLine = (key: Key): string => `Modulus=${modulusOf(key).toString('hex').toUpperCase()}`;

export function timeText(time: number): string {
  const { day, month, year, clock } = dateParts(time);
  return `${month} ${day.replace(/^0/, ' ')} ${clock} ${year} GMT`;
}

/** Each extension's lines, under the name that `-ext` takes. */
export function extensionSections(extensions: Extensions): Map<string, string[]> {
  const { usages = [], isCa, subjectKeyId, authorityKeyId, dnsNames = [], addresses = [] } = extensions;
  const usageText = (isKeyUsage: boolean): string =>
    usages
      .filter((usage) => KEY_USAGES.includes(usage) === isKeyUsage)
      .map((usage) => USAGE_NAMES[usage]?.[1])
      .join(', ');
  const altNames = [...dnsNames.map((name) => `DNS:${name}`), ...addresses.map((address) => `IP Address:${address}`)];
  const all = [
    ['keyUsage', 'Key Usage: critical', usageText(true)],
    ['extendedKeyUsage', 'Extended Key Usage: ', usageText(false)],
    ['basicConstraints', 'Basic Constraints: critical', isCa === undefined ? '' : `CA:${String(isCa).toUpperCase()}`],
    ['subjectKeyIdentifier', 'Subject Key Identifier: ', subjectKeyId ? colonHex(subjectKeyId).toUpperCase() : ''],
    [
      'authorityKeyIdentifier',
      'Authority Key Identifier: ',
      authorityKeyId ? colonHex(authorityKeyId).toUpperCase() : '',
    ],
    ['subjectAltName', 'Subject Alternative Name: ', altNames.join(', ')],
  ] as const;
  return new Map(
    all.filter(([, , value]) => value).map(([name, title, value]) => [name, section(`X509v3 ${title}`, [value])]),
  );
}

const extensionLines = (extensions: Extensions): string[] => [...extensionSections(extensions).values()].flat();

function subjectLines({ subject, key }: Certificate | SigningRequest): string[] {
  const modulus = modulusOf(key);
  const numbers = [
    `Public-Key: (${modulus.length * 8} bit)`,
    ...section('Modulus:', hexRows(Buffer.concat([Buffer.of(0), modulus]), 15)),
    `Exponent: ${PUBLIC_EXPONENT} (0x${PUBLIC_EXPONENT.toString(16)})`,
  ];
  return [
    `Subject: ${nameText(subject)}`,
    ...section('Subject Public Key Info:', section('Public Key Algorithm: rsaEncryption', numbers)),
  ];
}

function signedLines(title: string, data: readonly string[], { signature }: Signed): string[] {
  return section(title, [...section('Data:', data), ALGORITHM, ...section('Signature Value:', hexRows(signature, 18))]);
}

function serialLines(serial: string): string[] {
  if (serial.length > 16) return section('Serial Number:', [colonHex(Buffer.from(serial, 'hex'))]);
  const number = BigInt(`0x0${serial}`);
  return [`Serial Number: ${number} (0x${number.toString(16)})`];
}

export function certificateLines(certificate: Certificate): string[] {
  const { version, serial, issuer, notBefore, notAfter } = certificate;
  const extensions = extensionLines(certificate);
  const data = [
    `Version: ${version} (0x${version - 1})`,
    ...serialLines(serial),
    ALGORITHM,
    `Issuer: ${nameText(issuer)}`,
    ...section('Validity', [`Not Before: ${timeText(notBefore)}`, `Not After : ${timeText(notAfter)}`]),
    ...subjectLines(certificate),
    ...(extensions.length > 0 ? section('X509v3 extensions:', extensions) : []),
  ];
  return signedLines('Certificate:', data, certificate);
}

export function requestLines(request: SigningRequest): string[] {
  const extensions = extensionLines(request);
  const attributes = [...(extensions.length > 0 ? [] : ['(none)']), ...section('Requested Extensions:', extensions)];
  return signedLines(
    'Certificate Request:',
    ['Version: 1 (0x0)', ...subjectLines(request), ...section('Attributes:', attributes)],
    request,
  );
}
