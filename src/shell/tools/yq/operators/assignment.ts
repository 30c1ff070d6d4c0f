import { YqError } from '../error.ts';
import {
  type Context,
  call,
  chaining,
  changing,
  crossed,
  type Expression,
  evaluate,
  infix,
  inspect,
  type Operator,
  on,
  PRECEDENCE,
  type Run,
  readOnly,
} from '../expression.ts';
import { integerNode, isCollection, keyOf, type Node, sizeOf } from '../node.ts';
import { update } from '../update.ts';
import { blockOf } from './flow.ts';
import { descend, splat } from './paths.ts';

/** Children come after their parents, and are updated first. */
function updateEach(context: Context, nodes: readonly Node[], { right, text }: Expression): void {
  for (const node of nodes.toReversed()) {
    const [value] = evaluate(on(context, node), right);
    if (value) update(node, value, text.endsWith('c'));
  }
}

export const ASSIGN = infix(/\|?=c*/, PRECEDENCE.assignment, (context, expression) => {
  // This creates the paths that are missing.
  const targets = evaluate(context, expression.left);
  if (expression.text.startsWith('|')) updateEach(context, targets, expression);
  else
    crossed(readOnly(context), expression, (target, value) => {
      context.session.spend(sizeOf(value));
      update(target, value, expression.text.endsWith('c'));
      return target;
    });
  return context.nodes;
});

function remove(node: Node, parent: Node): void {
  if (!isCollection(parent)) throw new YqError(`cannot delete nodes from parent of tag ${parent.tag}`);
  const name = (node.isKey ? node : keyOf(node)).value;
  parent.children = parent.children.filter((child) => keyOf(child).value !== name);
  if (parent.kind === 'map') return;
  for (const [index, child] of parent.children.entries()) child.key = { ...integerNode(index), parent, isKey: true };
}

const deleteNodes: Run = (context, { right }) => {
  for (const node of evaluate(readOnly(context), right).toReversed()) {
    if (!node.parent) return context.nodes.filter((each) => each !== node);
    remove(node, node.parent);
  }
  return context.nodes;
};

function follow(context: Context, from: Node, path: Node | undefined, caller: string): Node[] {
  if (path?.kind !== 'seq') throw new YqError(`${caller}: expected path array, but got ${path?.tag} instead`);
  return path.children.reduce((nodes, key) => nodes.flatMap((node) => descend(context, node, key)), [from]);
}

const setPath = changing((node, context, { right }) => {
  const block = blockOf(right, 'SETPATH must be given a block (;)');
  const [path] = evaluate(readOnly(context), block.left);
  const [value, ...more] = inspect(context, node, block.right);
  if (!value || more.length > 0)
    throw new YqError(`SETPATH: expected single value on RHS but found ${value ? more.length + 1 : 0}`);
  for (const target of follow(context, node, path, 'SETPATH')) update(target, value);
});

const deletePaths = changing((node, context, { right }) => {
  const [paths] = evaluate(readOnly(context), right);
  if (paths?.kind !== 'seq') throw new YqError(`DELPATHS: expected a sequence of sequences, but found ${paths?.tag}`);
  for (const [index, path] of paths.children.entries()) {
    if (path.kind !== 'seq')
      throw new YqError(
        `DELPATHS: expected entry [${index}] to be a sequence, but its a ${path.tag}. Note that delpaths takes an array of path arrays, e.g. [["a", "b"]]`,
      );
    for (const target of follow(readOnly(context), node, path, 'DELPATHS'))
      if (target.parent) remove(target, target.parent);
  }
});

export const ASSIGNMENT_OPERATORS: readonly Operator[] = [
  ASSIGN,
  { ...call(/del/, deleteNodes), precedence: PRECEDENCE.assignment },
  call(/set_?path/, setPath),
  chaining(call(/del_?paths/, deletePaths)),
  chaining(
    call(
      /map_?values/,
      changing((node, context, expression) => updateEach(context, splat(context, node), expression)),
    ),
  ),
];
