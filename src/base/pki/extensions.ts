import { bitString, type DerValue, decode, encode, expectTag, hexOf, oid, partsOf, sequence, TAG } from './der.ts';

/** In the order of their bits, spelt as in a CertificateSigningRequest. */
export const KEY_USAGES: readonly string[] = [
  'digital signature',
  'content commitment',
  'key encipherment',
  'data encipherment',
  'key agreement',
  'cert sign',
  'crl sign',
];

const EXTENDED_USAGES = new Map([
  ['server auth', '2b06010505070301'],
  ['client auth', '2b06010505070302'],
  ['code signing', '2b06010505070303'],
  ['email protection', '2b06010505070304'],
]);

export interface Extensions {
  /** Such as `digital signature` and `client auth`. */
  usages?: readonly string[];
  /** Undefined leaves the basic constraints out. */
  isCa?: boolean;
  subjectKeyId?: Buffer;
  authorityKeyId?: Buffer;
  dnsNames?: readonly string[];
  /** IPv4 only. */
  addresses?: readonly string[];
}

const IDS = {
  keyUsage: '551d0f',
  extendedUsage: '551d25',
  constraints: '551d13',
  subjectKeyId: '551d0e',
  authorityKeyId: '551d23',
  altNames: '551d11',
} as const;

const DNS_NAME = TAG.implicit + 2;
const IP_ADDRESS = TAG.implicit + 7;

const yes = (): Buffer => encode(TAG.boolean, Buffer.of(0xff));

function extension(id: string, value: Buffer, isCritical = false): Buffer {
  return sequence(oid(id), ...(isCritical ? [yes()] : []), encode(TAG.octets, value));
}

export function hasAnyExtension(extensions: Extensions): boolean {
  return extensions.isCa !== undefined || encodeExtensions(extensions).length > 0;
}

/** An IPv6 address has all its eight groups, as OpenSSL prints it. */
function addressBytes(address: string): Buffer {
  if (!address.includes(':')) return Buffer.from(address.split('.').map(Number));
  const groups = address.split(':').map((group) => group.padStart(4, '0'));
  return Buffer.from(groups.join(''), 'hex');
}

function addressText(bytes: Buffer): string {
  if (bytes.length !== 16) return bytes.join('.');
  return Array.from({ length: 8 }, (_, group) => bytes.readUInt16BE(2 * group).toString(16)).join(':');
}

/** Empty where there are none. */
export function encodeExtensions(extensions: Extensions): Buffer[] {
  const { usages = [], isCa, subjectKeyId, authorityKeyId, dnsNames = [], addresses = [] } = extensions;
  const bits = KEY_USAGES.reduce((sum, usage, index) => (usages.includes(usage) ? sum | (0x80 >> index) : sum), 0);
  const purposes = usages.flatMap((usage) => EXTENDED_USAGES.get(usage) ?? []).map(oid);
  const altNames = [
    ...dnsNames.map((name) => encode(DNS_NAME, Buffer.from(name))),
    ...addresses.map((address) => encode(IP_ADDRESS, addressBytes(address))),
  ];
  const encoded: Buffer[] = [];
  if (bits) encoded.push(extension(IDS.keyUsage, bitString(Buffer.of(bits), Math.log2(bits & -bits)), true));
  if (purposes.length > 0) encoded.push(extension(IDS.extendedUsage, sequence(...purposes)));
  if (isCa !== undefined) encoded.push(extension(IDS.constraints, isCa ? sequence(yes()) : sequence(), true));
  if (subjectKeyId) encoded.push(extension(IDS.subjectKeyId, encode(TAG.octets, subjectKeyId)));
  if (authorityKeyId) encoded.push(extension(IDS.authorityKeyId, sequence(encode(TAG.implicit, authorityKeyId))));
  if (altNames.length > 0) encoded.push(extension(IDS.altNames, sequence(...altNames)));
  return encoded;
}

export function decodeExtensions(list: DerValue | undefined): Extensions {
  const values = new Map<string, DerValue>();
  for (const parts of list ? partsOf(list).map(partsOf) : []) {
    values.set(hexOf(parts[0], TAG.oid), decode(expectTag(parts.at(-1), TAG.octets).content));
  }
  const itemsOf = (id: string): DerValue[] => (values.has(id) ? partsOf(values.get(id)) : []);
  const altNames = (tag: number): Buffer[] =>
    itemsOf(IDS.altNames)
      .filter((name) => name.tag === tag)
      .map(({ content }) => content);
  const bits = values.get(IDS.keyUsage)?.content[1] ?? 0;
  const purposes = itemsOf(IDS.extendedUsage).map((purpose) => hexOf(purpose, TAG.oid));
  return {
    usages: [
      ...KEY_USAGES.filter((_, index) => bits & (0x80 >> index)),
      ...[...EXTENDED_USAGES].filter(([, id]) => purposes.includes(id)).map(([usage]) => usage),
    ],
    isCa: values.has(IDS.constraints) ? itemsOf(IDS.constraints)[0]?.tag === TAG.boolean : undefined,
    subjectKeyId: values.get(IDS.subjectKeyId)?.content,
    authorityKeyId: itemsOf(IDS.authorityKeyId).find(({ tag }) => tag === TAG.implicit)?.content,
    dnsNames: altNames(DNS_NAME).map(String),
    addresses: altNames(IP_ADDRESS).map(addressText),
  };
}
