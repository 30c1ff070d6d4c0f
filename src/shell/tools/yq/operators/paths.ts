import { YqError } from '../error.ts';
import {
  bare,
  type Context,
  chaining,
  type Expression,
  each,
  evaluate,
  IMPLIED,
  infix,
  type Operator,
  on,
  PRECEDENCE,
  readOnly,
} from '../expression.ts';
import { adopt, copy, inPlaceOf, isNull, keyOf, listOf, type Node, nullNode, stringNode } from '../node.ts';
import { integerOf, integerProblem, matchesGlob, readInteger, typeOf } from '../values.ts';
import { mergedMaps, resolved } from './aliases.ts';
import { PAIR } from './construction.ts';

const STEPS_FOR_AN_ITEM = 20;
const MERGE_HINT = ' See https://mikefarah.gitbook.io/yq/operators/traverse-read for more details.';

/** The values of a map, with those that `<<` brings in. Of two with one key, the later wins. */
function valuesOf(context: Context, map: Node): Node[] {
  if (!map.children.some((child) => child.key?.tag === '!!merge')) return map.children;
  context.session.warnOfMerges(MERGE_HINT);
  context.session.spend(map.children.length);
  const values = map.children.flatMap((child) =>
    child.key?.tag === '!!merge'
      ? mergedMaps(child).flatMap((merged) => context.session.nested(() => valuesOf(context, merged)))
      : child,
  );
  return [...new Map(values.map((value) => [keyOf(value).value, value])).values()];
}

/** Adds a null. An empty `{}` or `[]` that gains a child is written as a block. */
function addNull(parent: Node, key?: Node): Node {
  if (parent.children.length === 0) parent.style = '';
  return adopt(parent, nullNode(), key && copy(key));
}

function lookUp(context: Context, map: Node, key: Node): Node[] {
  const values = key.value === '<<' ? map.children : valuesOf(context, map);
  const found = values.findLast((value) => keyOf(value).value === key.value);
  const matches = /[*?]/.test(key.value)
    ? values.filter((value) => matchesGlob(keyOf(value).value, key.value))
    : [found ?? []].flat();
  return matches.length > 0 || context.readOnly ? matches : [addNull(map, key)];
}

function itemAt(context: Context, list: Node, { value }: Node, isOptional: boolean): Node[] {
  const written = readInteger(value);
  if (written === undefined && isOptional) return [];
  if (written === undefined) throw new YqError(`cannot index array with '${value}' (${integerProblem(value)})`);
  const index = Number(written);
  context.session.spend(STEPS_FOR_AN_ITEM * Math.max(0, index - list.children.length));
  while (list.children.length <= index) addNull(list);
  const item = list.children.at(index);
  if (!item) throw new YqError(`index [${index}] out of range, array size is ${list.children.length}`);
  return [item];
}

function becomeCollection(node: Node, firstKey: Node | undefined): void {
  const kind = !firstKey || firstKey.tag === '!!int' ? 'seq' : 'map';
  Object.assign(node, { kind, tag: `!!${kind}`, value: '' });
}

/** One step down from a node. */
export function descend(context: Context, from: Node, key: Node, isOptional = false): Node[] {
  const node = resolved(from);
  if (isNull(node) && !context.readOnly) becomeCollection(node, key);
  if (node.kind === 'map') return lookUp(context, node, key);
  return node.kind === 'seq' ? itemAt(context, node, key, isOptional) : [];
}

/** What `.[]` gives. */
export function splat(context: Context, from: Node): Node[] {
  const node = resolved(from);
  if (isNull(node)) becomeCollection(node, undefined);
  return [...(node.kind === 'map' ? valuesOf(context, node) : node.children)];
}

function slice(context: Context, node: Node, bounds: Expression): Node {
  const [from, to] = [bounds.left, bounds.right].map((bound) => {
    const [number, ...more] = evaluate(on(context, node), bound);
    if (!number || more.length > 0)
      throw new YqError(`expected to find 1 number, got ${number ? more.length + 1 : 0} instead`);
    return Number(integerOf(number));
  });
  if (typeOf(node) !== '!!str') return inPlaceOf(node, { ...listOf(node.children.slice(from, to)), tag: node.tag });
  return inPlaceOf(node, { ...stringNode([...node.value].slice(from, to).join('')), style: node.style });
}

export const INDEX = infix(IMPLIED, PRECEDENCE.function, (context, { left, right, text }) => {
  const nodes = evaluate(context, left);
  const bounds = right?.right;
  if (bounds?.operator === PAIR) return nodes.map((node) => slice(context, node, bounds));
  const keys = evaluate(readOnly(context), right)[0]?.children ?? [];
  return nodes.flatMap((node) => {
    if (keys.length === 0) return splat(context, node);
    if (isNull(node)) becomeCollection(node, keys[0]);
    return keys.flatMap((key) => descend(context, node, key, text === '?'));
  });
});

export const PATH = chaining(
  bare(
    /\."[^ "]+"\??|\.[^ ;{}:[\],|.()=\n!]+/,
    each((node, context, { text }) => {
      const name = text.replace(/^\.|\?$/g, '').replace(/^"(.+)"$/, '$1');
      return descend(context, node, stringNode(name), text.endsWith('?'));
    }),
  ),
  PRECEDENCE.path,
);

export const SELF: Operator = { ...bare(/\./, ({ nodes }) => nodes), precedence: PRECEDENCE.path };

/** A node and everything below it. */
function descendants(node: Node, withKeys: boolean): Node[] {
  const below = node.children.flatMap((child) => [
    ...(withKeys && node.kind === 'map' ? [keyOf(child)] : []),
    ...descendants(child, withKeys),
  ]);
  return [node, ...below];
}

export const PATH_OPERATORS: readonly Operator[] = [
  PATH,
  SELF,
  bare(
    /\.\.\.?/,
    each((node, _context, { text }) => descendants(node, text === '...')),
  ),
];
