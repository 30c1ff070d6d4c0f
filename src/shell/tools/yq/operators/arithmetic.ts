import { goFloat } from '../../../../base/go-format.ts';
import { LIMITS, LimitExceeded } from '../../../../base/limits.ts';
import { YqError } from '../error.ts';
import {
  type Context,
  crossed,
  crossedWithGaps,
  evaluate,
  infix,
  type Operator,
  PRECEDENCE,
  type Run,
  readOnly,
  separately,
} from '../expression.ts';
import { copy, inPlaceOf, isCollection, isNull, type Node, shownPath, sizeOf, withChildren } from '../node.ts';
import { update } from '../update.ts';
import { areEqual, integerOf, isNumber, numberOf, typeOf } from '../values.ts';
import { appended, merged, overlaid } from './merging.ts';
import { split } from './strings.ts';
import { shiftedTime } from './times.ts';

type Calculation = (left: Node, right: Node, context: Context, options: string) => Node;

const placed = (node: Node): string => `${node.tag} (${shownPath(node)})`;
const areIntegers = (...nodes: Node[]): boolean => nodes.every((node) => typeOf(node) === '!!int');

/** The result keeps the base that the left side is written in. */
function integerResult(left: Node, result: bigint): Node {
  const value = BigInt.asIntN(64, result);
  if (/^0x/i.test(left.value)) return { ...left, value: `0x${value.toString(16).toUpperCase()}` };
  return { ...left, value: left.value.startsWith('0o') ? `0o${value.toString(8)}` : String(value) };
}

function floatResult(left: Node, right: Node, calculate: (a: number, b: number) => number, problem: string): Node {
  if (!isNumber(left) || !isNumber(right)) throw new YqError(problem);
  const tag = left.tag.startsWith('!!') ? '!!float' : left.tag;
  return { ...left, tag, value: goFloat(calculate(numberOf(left), numberOf(right)), 6) };
}

const add: Calculation = (left, right, { session }) => {
  session.spend(sizeOf(left) + sizeOf(right));
  if (isNull(left)) return inPlaceOf(left, copy(right));
  if (left.kind === 'seq') return appended(left, right);
  if (left.kind !== right.kind) throw new YqError(`${placed(right)} cannot be added to a ${placed(left)}`);
  if (left.kind === 'map') return overlaid(left, right);
  if (left.tag === '!!timestamp') return shiftedTime(left, right, 1);
  if (typeOf(left) === '!!str') return { ...left, value: left.value + (isNull(right) ? '' : right.value) };
  if (typeOf(right) === '!!str') return { ...left, tag: right.tag, value: left.value + right.value };
  if (areIntegers(left, right)) return integerResult(left, integerOf(left) + integerOf(right));
  return floatResult(left, right, (a, b) => a + b, `${left.tag} cannot be added to ${right.tag}`);
};

const subtract: Calculation = (left, right) => {
  if (isNull(left)) return inPlaceOf(left, copy(right));
  if (left.kind === 'map') throw new YqError('maps not yet supported for subtraction');
  if (left.kind !== right.kind) throw new YqError(`${placed(right)} cannot be subtracted from ${left.tag}`);
  if (left.kind === 'seq') {
    const kept = left.children.filter((item) => !right.children.some((other) => areEqual(item, other)));
    return withChildren(left, kept);
  }
  if (left.tag === '!!timestamp') return shiftedTime(left, right, -1);
  if (typeOf(left) === '!!str') throw new YqError('strings cannot be subtracted');
  if (areIntegers(left, right)) return integerResult(left, integerOf(left) - integerOf(right));
  return floatResult(left, right, (a, b) => a - b, `${left.tag} cannot be added to ${right.tag}`);
};

function repeated(text: Node, times: Node): Node {
  const count = numberOf(times);
  if (count < 0) throw new YqError(`cannot repeat string by a negative number (${count})`);
  if (count * text.value.length > LIMITS.fileBytes) throw new LimitExceeded(`${LIMITS.fileBytes} bytes in one string`);
  return { ...text, value: text.value.repeat(count) };
}

const multiply: Calculation = (left, right, context, options) => {
  if (isNull(right)) return copy(left);
  if (isCollection(right) && (isNull(left) || left.kind === right.kind)) return merged(context, left, right, options);
  if (areIntegers(left, right)) return integerResult(left, integerOf(left) * integerOf(right));
  if (typeOf(left) === '!!str' && areIntegers(right)) return repeated(left, right);
  if (typeOf(right) === '!!str' && areIntegers(left)) return repeated(right, left);
  return floatResult(left, right, (a, b) => a * b, `cannot multiply ${left.tag} with ${right.tag}`);
};

function requireScalars(left: Node, right: Node, verb: string): void {
  if (isNull(left) || left.kind !== 'scalar' || right.kind !== 'scalar')
    throw new YqError(`${placed(left)} cannot ${verb} by ${placed(right)}`);
}

const divide: Calculation = (left, right) => {
  requireScalars(left, right, 'be divided');
  if (typeOf(left) === '!!str' && typeOf(right) === '!!str') return split(left, right.value);
  return floatResult(left, right, (a, b) => a / b, `${left.tag} cannot be divided by ${right.tag}`);
};

const modulo: Calculation = (left, right) => {
  requireScalars(left, right, 'modulo');
  if (!areIntegers(left, right))
    return floatResult(left, right, (a, b) => a % b, `${left.tag} cannot modulo by ${right.tag}`);
  if (integerOf(right) === 0n) throw new YqError('cannot modulo by 0');
  return integerResult(left, integerOf(left) % integerOf(right));
};

function calculating(calculate: Calculation): Run {
  return (context, expression) =>
    crossed(readOnly(context), expression, (left, right) => calculate(left, right, context, expression.text));
}

/** As in `+=`. The right side is evaluated on the input, not on the target. */
function assigning(calculate: Calculation): Run {
  return (context, { left, right, text }) => {
    for (const target of evaluate(context, left)) {
      const before = copy(target);
      for (const part of separately(readOnly(context)))
        for (const value of evaluate(part, right)) update(target, calculate(before, value, context, text));
    }
    return context.nodes;
  };
}

/** A side without results adds nothing. */
const sum: Run = (context, expression) =>
  crossedWithGaps(readOnly(context), expression, (left, right) => {
    const only = left ?? right;
    return left && right ? add(left, right, context, '') : only && copy(only);
  });

export const ARITHMETIC_OPERATORS: readonly Operator[] = [
  infix(/\+/, PRECEDENCE.arithmetic, sum),
  infix(/-/, PRECEDENCE.arithmetic, calculating(subtract)),
  infix(/\*[+|?cdn]*/, PRECEDENCE.arithmetic, calculating(multiply)),
  infix(/\//, PRECEDENCE.arithmetic, calculating(divide)),
  infix(/%/, PRECEDENCE.arithmetic, calculating(modulo)),
  infix(/\+=/, PRECEDENCE.assignment, assigning(add)),
  infix(/-=/, PRECEDENCE.assignment, assigning(subtract)),
  infix(/\*=[+|?cdn]*/, PRECEDENCE.arithmetic, assigning(multiply)),
];
