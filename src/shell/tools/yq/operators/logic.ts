import { YqError } from '../error.ts';
import {
  bare,
  call,
  crossedWithGaps,
  infix,
  inspect,
  type Operator,
  PRECEDENCE,
  type Run,
  readOnly,
  replacing,
} from '../expression.ts';
import { booleanNode, inPlaceOf, type Node } from '../node.ts';
import { isTruthy } from '../values.ts';

/** True or false, said of a node, if there is one. */
export function verdict(subject: Node | undefined, value: boolean): Node {
  return subject ? inPlaceOf(subject, booleanNode(value)) : booleanNode(value);
}

/** A left side that equals `decisive` is the answer. */
function connective(decisive: boolean): Run {
  return (context, expression) =>
    crossedWithGaps(
      readOnly(context),
      expression,
      (left, right) => verdict(left ?? right, isTruthy(right)),
      (left) => (isTruthy(left) === decisive ? verdict(left, decisive) : undefined),
    );
}

const alternative: Run = (context, expression) =>
  crossedWithGaps(
    context,
    expression,
    (left, right) => right ?? left,
    (left) => (isTruthy(left) ? left : undefined),
  );

const quantifier = replacing((node, context, { text, right }) => {
  const name = text.slice(0, 3);
  if (node.kind !== 'seq') throw new YqError(`${name} only supports arrays, was ${node.tag}`);
  const answers = node.children.flatMap((item) => inspect(context, item, right).slice(0, 1));
  return booleanNode(name === 'any' ? answers.some(isTruthy) : answers.every(isTruthy));
});

export const LOGIC_OPERATORS: readonly Operator[] = [
  infix(/or/, PRECEDENCE.logic, connective(true)),
  infix(/and/, PRECEDENCE.logic, connective(false)),
  infix(/\/\//, PRECEDENCE.arithmetic, alternative),
  bare(
    /not/,
    replacing((node) => booleanNode(!isTruthy(node))),
  ),
  bare(/any|all/, quantifier),
  call(/any_c|all_c/, quantifier),
];
