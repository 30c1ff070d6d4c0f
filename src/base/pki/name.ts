import { compareText } from '../text.ts';
import { type DerValue, encode, expectTag, hexOf, oid, partsOf, sequence, TAG } from './der.ts';

/** A distinguished name, in its own order: `[['O', 'qa'], ['CN', 'dev']]`. A joined pair shares a part with the one before. */
export type Name = readonly (readonly [attribute: string, value: string, isJoined?: true])[];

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

const ATTRIBUTES_BY_OID = new Map([...ATTRIBUTE_OIDS].map(([attribute, id]) => [id, attribute]));

export function nameOf(commonName: string, organizations: readonly string[] = []): Name {
  return [...organizations.map((organization) => ['O', organization] as const), ['CN', commonName]];
}

function pairOf(attribute: string, value: string, placeInPart: number): Name[number] {
  return placeInPart === 0 ? [attribute, value] : [attribute, value, true];
}

export function valuesOf(name: Name, wanted: string): string[] {
  return name.filter(([attribute]) => attribute === wanted).map(([, value]) => value);
}

export const commonNameOf = (name: Name): string => valuesOf(name, 'CN').at(-1) ?? '';

/** The name as a Go program rewrites it when it signs a request: the values of an attribute share a part, in DER's order. */
export function inGoOrder(name: Name): Name {
  const kept = [...ATTRIBUTE_OIDS.keys()].filter((attribute) => attribute !== 'emailAddress');
  return kept.flatMap((wanted) =>
    valuesOf(name, wanted)
      .sort((a, b) => a.length - b.length || compareText(a, b))
      .map((value, index) => pairOf(wanted, value, index)),
  );
}

export function encodeName(name: Name): Buffer {
  const parts: Buffer[][] = [];
  for (const [attribute, value, isJoined] of name) {
    if (!isJoined) parts.push([]);
    parts.at(-1)?.push(sequence(oid(ATTRIBUTE_OIDS.get(attribute) ?? attribute), encode(TAG.utf8, Buffer.from(value))));
  }
  return sequence(...parts.map((pairs) => encode(TAG.set, ...pairs)));
}

export function decodeName(value: DerValue | undefined): Name {
  return partsOf(value).flatMap((part) =>
    expectTag(part, TAG.set)
      .children()
      .map(partsOf)
      .map(([type, text], index) => {
        const id = hexOf(type, TAG.oid);
        return pairOf(ATTRIBUTES_BY_OID.get(id) ?? id, text?.text('utf8') ?? '', index);
      }),
  );
}
