import { YqError } from '../error.ts';
import { bare, type Context, call, chaining, each, type Operator, replacing, textOf } from '../expression.ts';
import { writeYaml } from '../formats/yaml-writer.ts';
import { inPlaceOf, isNull, listOf, type Node, scalar, shownPath, stringNode } from '../node.ts';
import { readInteger, typeOf } from '../values.ts';
import { literal } from './construction.ts';
import { evaluateText } from './flow.ts';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', f: '\f', v: '\v', b: '\b', a: '\x07' };

const asText = (node: Node): string => (node.kind === 'scalar' ? node.value : writeYaml(node).replace(/\n+$/, ''));

/** Any other backslash stays, so `"\d"` is a regular expression. `\\(` stays until it is known to be no `\(`. */
function unescaped(text: string): string {
  return text.replace(/\\\\\(|\\(["\\ntrfvba])/g, (whole, letter?: string) =>
    letter ? (ESCAPES[letter] ?? letter) : whole,
  );
}

function closingBracket(text: string, from: number): number | undefined {
  for (let index = from, depth = 0; index < text.length; index++) {
    if (text[index] === '(') depth++;
    if (text[index] === ')' && depth-- === 0) return index;
  }
  return undefined;
}

/** Fills in each `\(expression)` with its first result. */
function interpolated(text: string, context: Context): string {
  let result = '';
  for (let index = 0; index < text.length; index++) {
    if (!text.startsWith('\\(', index)) {
      result += text[index];
      if (text.startsWith('\\\\', index)) index++;
      continue;
    }
    const end = closingBracket(text, index + 2);
    if (end === undefined) {
      context.session.warn('unclosed interpolation string, skipping interpolation');
      return text;
    }
    const [value] = evaluateText(context, text.slice(index + 2, end));
    result += value ? asText(value) : '';
    context.session.spend(result.length >> 6);
    index = end;
  }
  return result;
}

function rewriting(pattern: RegExp, verb: string, rewrite: (text: string) => string): Operator {
  return bare(
    pattern,
    replacing((node) => {
      if (typeOf(node) !== '!!str') throw new YqError(`cannot ${verb} ${node.tag}, can only operate on strings. `);
      return { ...scalar(node.tag, rewrite(node.value)), style: node.style };
    }),
  );
}

export function split(node: Node, separator: string): Node {
  const parts = separator === '' || node.value === '' ? [...node.value] : node.value.split(separator);
  return inPlaceOf(node, listOf(parts.map(stringNode)));
}

const splitString = each((node, context, { right }) => {
  if (isNull(node)) return [];
  if (typeOf(node) !== '!!str') throw new YqError(`cannot split ${node.tag}, can only split strings`);
  return split(node, textOf(context, right));
});

const join = replacing((node, context, { right }) => {
  if (node.kind !== 'seq') throw new YqError(`cannot join with ${node.tag}, can only join arrays of scalars`);
  return stringNode(node.children.map((item) => (isNull(item) ? '' : item.value)).join(textOf(context, right)));
});

const toText = replacing((node) => ({ ...stringNode(asText(node)), style: node.tag === '!!str' ? '' : 'double' }));

const toNumber = replacing((node) => {
  const { kind, tag, value } = node;
  const place = `at path ${shownPath(node)} of tag ${tag} to number`;
  if (kind !== 'scalar') throw new YqError(`cannot convert node ${place}`);
  if (readInteger(value) !== undefined) return scalar('!!int', value);
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(value)) return scalar('!!float', value);
  throw new YqError(`cannot convert node value [${value}] ${place}`);
});

export const STRING_OPERATORS: readonly Operator[] = [
  literal(/"[^"\\]*(\\.[^"\\]*)*"/, (text, context) => stringNode(interpolated(unescaped(text.slice(1, -1)), context))),
  rewriting(/upcase/, 'change case with', (text) => text.toUpperCase()),
  rewriting(/downcase/, 'change case with', (text) => text.toLowerCase()),
  rewriting(/trim/, 'trim', (text) => text.trim()),
  chaining(call(/split/, splitString)),
  call(/join/, join),
  bare(/to_?string/, toText),
  bare(/to_?number/, toNumber),
];
