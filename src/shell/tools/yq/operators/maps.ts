// Keys and entries. Most of these take a list too, whose keys are its indexes.
import { compareText } from '../../../../base/text.ts';
import { sizeOf as byteSize } from '../../../bytes.ts';
import { YqError } from '../error.ts';
import {
  bare,
  call,
  chaining,
  changing,
  each,
  evaluate,
  inspect,
  type Operator,
  on,
  type Run,
  readOnly,
  replacing,
} from '../expression.ts';
import {
  childNamed,
  inPlaceOf,
  integerNode,
  isCollection,
  isNull,
  keyOf,
  listOf,
  mapOf,
  type Node,
  shownPath,
  withChildren,
} from '../node.ts';
import { areEqual } from '../values.ts';
import { verdict } from './logic.ts';

export const LENGTH = bare(
  /length/,
  replacing((node) =>
    integerNode(node.kind === 'scalar' && !isNull(node) ? byteSize(node.value) : node.children.length),
  ),
);

const keys = each((node) => {
  if (!isCollection(node)) throw new YqError(`cannot get keys of ${node.tag}, keys only works for maps and arrays`);
  return listOf(node.children.map(keyOf));
});

const has: Run = (context, { right }) => {
  const name = evaluate(readOnly(context), right)[0]?.value ?? 'null';
  return context.nodes.map((node) => verdict(node, childNamed(node, name) !== undefined));
};

function withCommentsOf({ preamble, headComment, footComment }: Node, node: Node): Node {
  return Object.assign(node, { preamble, headComment, footComment });
}

function toEntries(node: Node): Node[] {
  if (isNull(node)) return [];
  if (!isCollection(node)) throw new YqError(`${node.tag} has no keys`);
  const entries = node.children.map((child) => mapOf(Object.entries({ key: keyOf(child), value: child })));
  return [inPlaceOf(node, withCommentsOf(node, listOf(entries)))];
}

function fromEntries(list: Node): Node {
  if (list.kind !== 'seq') throw new YqError('from entries only runs against arrays');
  const values = list.children.map((entry, position) => {
    const [key, value] = [childNamed(entry, 'key'), childNamed(entry, 'value')];
    if (key && value) return { ...value, key };
    throw new YqError(`expected to find one '${key ? 'value' : 'key'}' entry but found 0 in position ${position}`);
  });
  return withChildren({ ...list, kind: 'map', tag: '!!map' }, values);
}

const withEntries = each((node, context, { right }) =>
  toEntries(node).map(({ children }) => {
    const changed = children.flatMap((entry) => evaluate(on(context, entry), right));
    return fromEntries(withCommentsOf(node, listOf(changed)));
  }),
);

const pick = each((node, context, { right }) => {
  if (!isCollection(node)) throw new YqError(`cannot pick indices from type ${node.tag} (${shownPath(node)})`);
  const picked = (evaluate(context, right)[0]?.children ?? []).flatMap(({ value }) => {
    if (node.kind === 'seq' && !/^-?\d+$/.test(value)) throw new YqError(`cannot index array with ${value}`);
    return childNamed(node, value) ?? [];
  });
  return withChildren(node, picked);
});

const omit = each((node, context, { right }) => {
  const unwanted = evaluate(context, right)[0]?.children ?? [];
  const kept = node.children.filter((child) => !unwanted.some((key) => areEqual(key, keyOf(child))));
  return withChildren(node, kept);
});

const sortKeys = changing((node, context, { right }) => {
  for (const { kind, children } of inspect(context, node, right))
    if (kind === 'map') children.sort((a, b) => compareText(keyOf(a).value, keyOf(b).value));
});

const arrayToMap = each((node) =>
  mapOf(node.children.filter((item) => !isNull(item)).map((item) => [keyOf(item), item])),
);

export const MAP_OPERATORS: readonly Operator[] = [
  LENGTH,
  chaining(bare(/keys/, keys)),
  call(/has/, has),
  chaining(bare(/to_?entries|toEntries/, each(toEntries))),
  bare(/from_?entries|fromEntries/, each(fromEntries)),
  call(/with_?entries|withEntries/, withEntries),
  chaining(call(/pick/, pick)),
  chaining(call(/omit/, omit)),
  chaining(call(/sort_?keys|sortKeys/, sortKeys)),
  bare(/array_?to_?map/, arrayToMap),
];
