// The formats that hold one string.
import { fromBase64, illegalBase64At, toBase64 } from '../../../../base/base64.ts';
import { YqError } from '../error.ts';
import { type Node, stringNode } from '../node.ts';
import { typeOf } from '../values.ts';

export function textToEncode(node: Node, format: 'base64' | 'URI'): string {
  if (typeOf(node) === '!!str') return node.value;
  const advice = '. Please first pipe through another encoding operator to convert the value to a string';
  throw new YqError(
    `cannot encode ${node.tag} as ${format}, can only operate on strings${format === 'URI' ? advice : ''}`,
  );
}

export const writeBase64 = (node: Node): string => toBase64(textToEncode(node, 'base64'));

/** The padding may be left off. */
export function readBase64(text: string): Node[] {
  const digits = text.trim().replace(/[\r\n]/g, '');
  const position = illegalBase64At(digits.padEnd(Math.ceil(digits.length / 4) * 4, '='));
  if (position !== undefined) throw new YqError(`illegal base64 data at input byte ${position}`);
  return [stringNode(fromBase64(digits))];
}

export function writeUri(node: Node): string {
  const query = new URLSearchParams({ '': textToEncode(node, 'URI') }).toString();
  return query.slice(1).replaceAll('*', '%2A').replaceAll('%7E', '~');
}

export function readUri(text: string): Node[] {
  const invalid = /%(?![\da-f]{2}).{0,2}/i.exec(text)?.[0];
  if (invalid) throw new YqError(`invalid URL escape "${invalid}"`);
  return [stringNode(new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? '')];
}
