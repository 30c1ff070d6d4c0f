// Literals, `[...]` and `{...}`.
import { YqError } from '../error.ts';
import {
  areTogether,
  bare,
  type Context,
  call,
  crossed,
  evaluate,
  IMPLIED,
  infix,
  inspect,
  type Operator,
  on,
  PRECEDENCE,
  type Run,
} from '../expression.ts';
import { createNode, inPlaceOf, listOf, mapOf, type Node, originOf, scalar, sizeOf } from '../node.ts';
import { merged } from './merging.ts';

/** A literal gives one result for each input, and one where there is no input. */
export function literal(pattern: RegExp, create: (text: string, context: Context) => Node): Operator {
  return bare(pattern, (context, { text }) =>
    context.nodes.length === 0 ? [create(text, context)] : context.nodes.map((node) => create(text, on(context, node))),
  );
}

export const NUMBER = literal(/0[xX][\dA-Fa-f]+|-?\d+/, (text) => scalar('!!int', text));
export const EMPTY = bare(IMPLIED, () => []);

export function collected({ session }: Context, items: readonly Node[]): Node {
  for (const item of items) session.spend(sizeOf(item));
  return listOf(items);
}

const collect: Run = (context, { right }) => {
  if (!areTogether(context))
    return context.nodes.map((node) => inPlaceOf(node, collected(context, evaluate(on(context, node), right))));
  const items = context.nodes.flatMap((node) => inspect(context, node, right));
  return [collected(context, items)];
};

export const COLLECT = call(IMPLIED, collect);

const holding = (children: readonly Node[]): Node => ({ ...createNode('seq', '!!seq'), children: [...children] });

/** Gives one list that holds, for each input, a list of the maps with one entry that `key: value` can make of it. */
export const PAIR = infix(/:/, PRECEDENCE.pair, (context, expression) => {
  const parts = context.nodes.length === 0 ? [context] : context.nodes.map((node) => on(context, node));
  const entriesOf = (part: Context): readonly Node[] =>
    crossed(part, expression, (key, value) => {
      context.session.spend(sizeOf(value));
      return Object.assign(mapOf([[key, value]]), { origin: originOf(part.nodes[0] ?? value) });
    });
  return [holding(parts.map((part) => ({ ...holding(entriesOf(part)), style: 'flow' })))];
});

/** For each input, a map for every way to choose one entry from each pair. */
export const COLLECT_MAP = call(IMPLIED, (context, { right }) => {
  const pairs = evaluate(context, right);
  const [first] = pairs;
  if (!first) return [mapOf([])];
  if (pairs.some(({ children }) => children.length < first.children.length))
    throw new YqError(
      'CollectObject: mismatching node sizes; are you creating a map with mismatching key value pairs?',
    );
  return first.children.flatMap((_, input) =>
    pairs
      .map(({ children }) => children[input]?.children ?? [])
      .reduce((maps, entries) =>
        maps.length === 0 ? entries : maps.flatMap((map) => entries.map((entry) => merged(context, map, entry, ''))),
      ),
  );
});

export const CONSTRUCTION_OPERATORS: readonly Operator[] = [
  NUMBER,
  PAIR,
  literal(/-?[1-9](\.\d+)?[Ee][-+]?\d+|-?\d+\.\d+/, (text) => scalar('!!float', text)),
  literal(/true|false/i, (text) => scalar('!!bool', text)),
  literal(/null|~/i, (text) => scalar('!!null', text)),
  call(/collect/, collect),
];
