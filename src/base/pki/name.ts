import { childrenOf, type DerValue, encode, expectTag, hexOf, oid, partsOf, sequence, TAG } from './der.ts';

/** A distinguished name, in its own order: `[['O', 'qa'], ['CN', 'dev']]`. */
export type Name = readonly (readonly [attribute: string, value: string])[];

/** In the order in which Go writes them. */
export const ATTRIBUTE_OIDS: ReadonlyMap<string, string> = new Map([
  ['C', '550406'],
  ['ST', '550408'],
  ['L', '550407'],
  ['street', '550409'],
  ['O', '55040a'],
  ['OU', '55040b'],
  ['CN', '550403'],
  ['serialNumber', '550405'],
  ['emailAddress', '2a864886f70d010901'],
]);

export function nameOf(commonName: string, organizations: readonly string[] = []): Name {
  return [...organizations.map((organization) => ['O', organization] as const), ['CN', commonName]];
}

export function valuesOf(name: Name, wanted: string): string[] {
  return name.filter(([attribute]) => attribute === wanted).map(([, value]) => value);
}

export const commonNameOf = (name: Name): string => valuesOf(name, 'CN').at(-1) ?? '';

/** The name as a Go program rewrites it when it signs a request. */
export function inGoOrder(name: Name): Name {
  const kept = [...ATTRIBUTE_OIDS.keys()].filter((attribute) => attribute !== 'emailAddress');
  return kept.flatMap((wanted) => name.filter(([attribute]) => attribute === wanted));
}

export function encodeName(name: Name): Buffer {
  const parts = name.map(([attribute, value]) => {
    const pair = sequence(oid(ATTRIBUTE_OIDS.get(attribute) ?? attribute), encode(TAG.utf8, Buffer.from(value)));
    return encode(TAG.set, pair);
  });
  return sequence(...parts);
}

export function decodeName(value: DerValue | undefined): Name {
  const pairs = partsOf(value).flatMap((part) => childrenOf(expectTag(part, TAG.set)));
  return pairs.map(partsOf).map(([type, text]) => {
    const id = hexOf(type, TAG.oid);
    const [attribute = id] = [...ATTRIBUTE_OIDS].find(([, known]) => known === id) ?? [];
    return [attribute, text?.content.toString() ?? ''];
  });
}
