import { compareText } from '../../../../base/text.ts';
import { YqError } from '../error.ts';
import {
  bare,
  call,
  crossed,
  crossedWithGaps,
  each,
  infix,
  type Operator,
  PRECEDENCE,
  type Run,
  readOnly,
} from '../expression.ts';
import { childNamed, isNull, keyOf, type Node, shownPath } from '../node.ts';
import { isNumber, isTruthy, matchesGlob, numberOf, readTime, typeOf } from '../values.ts';
import { verdict } from './logic.ts';
import { splat } from './paths.ts';

/** `==` compares the text of scalars, takes the right side as a glob, and finds no two collections equal. */
function matches(left: Node | undefined, right: Node | undefined): boolean {
  if (!left || !right || isNull(left)) return [left, right].every((side) => !side || isNull(side));
  return left.kind === 'scalar' && right.kind === 'scalar' && matchesGlob(left.value, right.value);
}

const equality: Run = (context, expression) => {
  const wanted = expression.text === '==';
  return crossedWithGaps(wanted ? context : readOnly(context), expression, (left, right) =>
    verdict(left ?? right, matches(left, right) === wanted),
  );
};

function compareScalars(left: Node, right: Node): number {
  if (isNumber(left) && isNumber(right)) return numberOf(left) - numberOf(right);
  const [from, to] = [readTime(left.value), readTime(right.value)];
  return from === undefined || to === undefined ? compareText(left.value, right.value) : from - to;
}

/** The order of `sort`, which takes anything: nulls, then booleans, then the rest. */
export function sortOrder(left: Node, right: Node): number {
  const rank = (node: Node): number =>
    typeOf(node) === '!!bool' ? 1 + Number(isTruthy(node)) : 3 * Number(!isNull(node));
  return rank(left) - rank(right) || compareScalars(left, right);
}

/** The order of `<` and `>`. NaN, for a null and anything else, makes them all false. */
function strictOrder(left: Node | undefined, right: Node | undefined): number {
  if (!left || !right) return left === right ? 0 : Number.NaN;
  if (left.kind === 'map') throw new YqError('maps not yet supported for comparison');
  if (left.kind === 'seq') throw new YqError('arrays not yet supported for comparison');
  if (right.kind !== 'scalar')
    throw new YqError(`${right.tag} (${shownPath(right)}) cannot be subtracted from ${left.tag}`);
  if (isNull(left) || isNull(right)) return isNull(left) && isNull(right) ? 0 : Number.NaN;
  const isText = (node: Node): boolean => ['!!str', '!!timestamp'].includes(typeOf(node));
  if ([left, right].every(isNumber) || [left, right].every(isText)) return compareScalars(left, right);
  throw new YqError(`${left.tag} not yet supported for comparison`);
}

const inequality: Run = (context, expression) =>
  crossedWithGaps(context, expression, (left, right) => {
    const order = strictOrder(left, right);
    const isBeyond = expression.text.startsWith('>') ? order > 0 : order < 0;
    return verdict(left ?? right, isBeyond || (order === 0 && expression.text.endsWith('=')));
  });

const extreme = each((node, context, { text }) => {
  const items = splat(context, node);
  const sign = text === 'max' ? 1 : -1;
  return items.length === 0 ? [] : items.reduce((best, item) => (strictOrder(item, best) * sign > 0 ? item : best));
});

function contains(whole: Node, part: Node): boolean {
  if (whole.kind === 'seq')
    return (part.kind === 'seq' ? part.children : [part]).every((wanted) =>
      whole.children.some((item) => contains(item, wanted)),
    );
  if (whole.tag !== part.tag) return false;
  if (whole.kind === 'map')
    return part.children.every((wanted) => {
      const value = childNamed(whole, keyOf(wanted).value);
      return value !== undefined && contains(value, wanted);
    });
  return whole.tag === '!!str' ? whole.value.includes(part.value) : isNull(whole) || whole.value === part.value;
}

const containment: Run = (context, expression) =>
  crossed(readOnly(context), expression, (whole, part) => {
    if (whole.kind !== part.kind) throw new YqError(`${part.tag} cannot check contained in ${whole.tag}`);
    return verdict(whole, contains(whole, part));
  });

export const COMPARISON_OPERATORS: readonly Operator[] = [
  infix(/==|!=/, PRECEDENCE.comparison, equality),
  infix(/[<>]=?/, PRECEDENCE.comparison, inequality),
  { ...bare(/min|max/, extreme), precedence: PRECEDENCE.comparison },
  call(/contains/, containment),
];
