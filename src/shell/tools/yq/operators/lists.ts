import { groupedBy } from '../../../../base/groups.ts';
import { Random } from '../../../../base/random.ts';
import { YqError } from '../error.ts';
import {
  bare,
  type Context,
  call,
  chaining,
  changing,
  type Expression,
  each,
  evaluate,
  inspect,
  numberIn,
  type Operator,
  on,
  replacing,
} from '../expression.ts';
import { writeYaml } from '../formats/yaml-writer.ts';
import { copy, isCollection, listOf, type Node, shownPath, withChildren } from '../node.ts';
import { update } from '../update.ts';
import { isTruthy } from '../values.ts';
import { sortOrder } from './comparison.ts';
import { collected } from './construction.ts';
import { splat } from './paths.ts';

function itemsOf(node: Node, problem: string): Node[] {
  if (node.kind !== 'seq') throw new YqError(problem);
  return node.children;
}

const notAList = (node: Node): string => `node at path [${shownPath(node)}] is not an array (it's a ${node.tag})`;

const map = each((node, context, { right }) => {
  const nodes = splat(context, node);
  if (nodes.length === 0) return copy(node);
  return Object.assign(collected(context, evaluate({ ...context, nodes }, right)), { style: node.style });
});

const filter = each((node, context, { right }) => {
  const kept = splat(context, node).filter((item) => inspect(context, item, right).some(isTruthy));
  return Object.assign(listOf(kept), { style: node.style });
});

const first = each((node, context, { right }) => {
  if (!right) return node.children.slice(0, 1).flatMap((child) => (node.kind === 'map' ? (child.key ?? []) : child));
  return splat(context, node).find((item) => evaluate(on(context, item), right).some(isTruthy)) ?? [];
});

function compareKeys(left: readonly Node[], right: readonly Node[]): number {
  for (const [index, key] of left.entries()) {
    const other = right[index];
    const order = other ? sortOrder(key, other) : 0;
    if (order !== 0) return order;
  }
  return left.length - right.length;
}

const sort = each((node, context, { right }) => {
  if (!isCollection(node))
    throw new YqError(`node at path [${shownPath(node)}] is not an array or map (it's a ${node.tag})`);
  const sorted = node.children
    .map((child) => ({ child, keys: inspect(context, child, right) }))
    .sort((a, b) => compareKeys(a.keys, b.keys))
    .map(({ child }) => child);
  return withChildren(node, sorted);
});

/** In the order in which their keys first appear. */
function groups(
  context: Context,
  items: readonly Node[],
  by: Expression | undefined,
  nameOf: (key: Node) => string,
): Node[][] {
  const found = groupedBy(items, (item) => {
    const [key] = inspect(context, item, by);
    return key ? nameOf(key) : 'null';
  });
  return [...found.values()];
}

const unique = each((node, context, { right }) => {
  const items = itemsOf(node, 'only arrays are supported for unique');
  const nameOf = (key: Node): string => (isCollection(key) ? writeYaml(key) : key.value);
  const firsts = groups(context, items, right, nameOf).flatMap((group) => group.slice(0, 1));
  return withChildren(node, firsts);
});

const groupBy = replacing((node, context, { right }) => {
  const items = itemsOf(node, 'only arrays are supported for group by');
  return listOf(groups(context, items, right, ({ value }) => value).map(listOf));
});

function flattened(items: readonly Node[], depth: number): Node[] {
  return items.flatMap((item) => (item.kind === 'seq' && depth > 0 ? flattened(item.children, depth - 1) : item));
}

const flatten = changing((node, _context, expression) => {
  const items = itemsOf(node, 'only arrays are supported for flatten');
  update(node, withChildren(node, flattened(items, numberIn(expression) ?? Infinity)));
});

const reverse = each((node) => withChildren(node, itemsOf(node, notAList(node)).toReversed()));

/** The simulated clock is the seed, so that a replay shuffles alike. */
const shuffle = each((node, { session }) =>
  withChildren(node, new Random(session.io.now()).shuffled(itemsOf(node, notAList(node)))),
);

export const LIST_OPERATORS: readonly Operator[] = [
  call(/map/, map),
  call(/filter/, filter),
  { ...call(/first/, first), operands: 'optional' as const },
  bare(/sort/, sort),
  call(/sort_?by/, sort),
  bare(/unique/, unique),
  call(/unique_?by/, unique),
  call(/group_?by/, groupBy),
  bare(/flatten(\(\d+\))?/, flatten),
  bare(/reverse/, reverse),
  bare(/shuffle/, shuffle),
].map((operator) => chaining(operator));
