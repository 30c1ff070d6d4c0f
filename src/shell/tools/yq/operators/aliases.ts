import { call, chaining, changing, evaluate, type Operator, on } from '../expression.ts';
import { adopt, childNamed, copy, keyOf, type Node, sizeOf } from '../node.ts';
import type { Session } from '../session.ts';

export const resolved = (node: Node): Node => (node.kind === 'alias' && node.target ? node.target : node);

/** The maps that the value of a `<<` names. */
export function mergedMaps(value: Node): Node[] {
  const merged = resolved(value);
  return (merged.kind === 'seq' ? merged.children.map(resolved) : [merged]).filter(({ kind }) => kind === 'map');
}

function applyMerges(map: Node, session: Session): void {
  session.warnOfMerges();
  const written = map.children;
  map.children = [];
  const values = written.flatMap((child) =>
    child.key?.tag === '!!merge'
      ? mergedMaps(child)
          .reverse()
          .flatMap(({ children }) => children)
      : child,
  );
  for (const value of values) {
    const earlier = childNamed(map, keyOf(value).value);
    const added = adopt(map, copy(value), copy(keyOf(value)));
    if (!earlier) continue;
    map.children.pop();
    map.children[map.children.indexOf(earlier)] = added;
  }
}

/** Replaces each alias with what it stands for, and drops the anchors. */
export function explode(node: Node, session: Session): void {
  node.anchor = '';
  if (node.kind === 'alias' && node.target) {
    session.spend(sizeOf(node.target));
    const { kind, tag, style, value, children } = copy(node.target);
    Object.assign(node, { kind, tag, style, value, children, target: undefined });
    for (const child of children) child.parent = node;
  }
  for (const child of node.children) {
    explode(keyOf(child), session);
    session.nested(() => explode(child, session));
  }
  if (node.children.some((child) => child.key?.tag === '!!merge')) applyMerges(node, session);
}

export const ALIAS_OPERATORS: readonly Operator[] = [
  chaining(
    call(
      /explode/,
      changing((node, context, { right }) => {
        for (const each of evaluate(on(context, node), right)) explode(each, context.session);
      }),
    ),
  ),
];
