// From nodes to text in another format, and back.
import { YqError } from '../error.ts';
import { bare, numberIn, type Operator, replacing } from '../expression.ts';
import { decode, encode, type FormatName } from '../formats/index.ts';
import { textToEncode } from '../formats/strings.ts';
import { nullNode, stringNode } from '../node.ts';

function encoder(pattern: RegExp, format: FormatName, usualIndent = 0): Operator {
  const run = replacing((node, { session }, expression) => {
    const indent = numberIn(expression) ?? usualIndent;
    const text = encode(format, node, { indent, unwrapsScalars: format !== 'json', compactLists: false }, session);
    const isOneLine = format === 'csv' || format === 'tsv' || (format === 'json' && indent === 0);
    const hadNoNewline = session.decodedWithoutNewline.has(node.key?.value ?? '');
    session.spend(text.length >> 6);
    return stringNode(isOneLine || hadNoNewline ? text.replace(/\n+$/, '') : text);
  });
  return bare(pattern, run);
}

function decoder(pattern: RegExp, format: FormatName): Operator {
  const run = replacing(({ key, value }, { session }) => {
    if (!value.endsWith('\n')) session.decodedWithoutNewline.add(key?.value ?? '');
    if (value === '' && format === 'yaml') throw new YqError('EOF');
    return decode(format, value)[0] ?? nullNode('');
  });
  return bare(pattern, run);
}

/** Quotes open at the first character that needs them, and close only for a quote or at the end. */
const quoteForShell = replacing((node) => {
  const parts = textToEncode(node, 'URI')
    .split("'")
    .map((part) => part.replace(/[^\w@%+=:,./-].*/s, "'$&'"));
  return stringNode(parts.join("\\'"));
});

export const ENCODING_OPERATORS: readonly Operator[] = [
  encoder(/to_?yaml(\(\d+\))?|@yaml/, 'yaml', 2),
  encoder(/to_?json(\(\d+\))?/, 'json', 2),
  encoder(/@json/, 'json'),
  encoder(/to_?props|@props/, 'props'),
  encoder(/to_?csv|@csv/, 'csv'),
  encoder(/to_?tsv|@tsv/, 'tsv'),
  encoder(/@base64/, 'base64'),
  encoder(/@uri/, 'uri'),
  bare(/@sh/, quoteForShell),
  decoder(/from_?yaml|@yamld|from_?json|@jsond/, 'yaml'),
  decoder(/from_?props|@propsd/, 'props'),
  decoder(/from_?csv|@csvd/, 'csv'),
  decoder(/from_?tsv|@tsvd/, 'tsv'),
  decoder(/@base64d/, 'base64'),
  decoder(/@urid/, 'uri'),
];
