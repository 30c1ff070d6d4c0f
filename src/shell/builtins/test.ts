import { NUMBER_TESTS, TEXT_TESTS, UNARY_TESTS } from '../interpreter/conditions.ts';
import type { Builtin, Context } from '../interpreter/context.ts';
import { UsageError } from '../options.ts';

function integerOf(text: string): bigint {
  if (!/^\s*[-+]?\d+\s*$/.test(text)) throw new UsageError(`${text}: integer expression expected`, 2);
  return BigInt(text);
}

/** The last place of an operator outside parentheses. */
function findOperator(args: readonly string[], operator: string): number {
  let depth = 0;
  return args.findLastIndex((arg, index) => {
    depth += Number(arg === ')') - Number(arg === '(');
    return depth === 0 && arg === operator && index > 0 && index < args.length - 1;
  });
}

function evaluate(args: readonly string[], context: Context): boolean {
  const [first = '', second = '', third = ''] = args;
  if (args.length <= 1) return first !== '';
  if (args.length === 3) {
    if (second === '==' && context.state.speaker?.dialect === 'dash')
      throw new UsageError(`${first}: unexpected operator`, 2);
    const result =
      TEXT_TESTS.get(second)?.(first, third, context) ?? NUMBER_TESTS.get(second)?.(integerOf(first), integerOf(third));
    if (result !== undefined) return result;
  }
  for (const operator of ['-o', '-a']) {
    const at = findOperator(args, operator);
    if (at < 0) continue;
    const [left, right] = [evaluate(args.slice(0, at), context), evaluate(args.slice(at + 1), context)];
    return operator === '-o' ? left || right : left && right;
  }
  if (first === '!') return !evaluate(args.slice(1), context);
  if (first === '(' && args.at(-1) === ')') return evaluate(args.slice(1, -1), context);
  if (args.length > 3) throw new UsageError('too many arguments', 2);
  if (args.length === 3) throw new UsageError(`${second}: binary operator expected`, 2);
  const unary = UNARY_TESTS.get(first);
  if (!unary) throw new UsageError(`${first}: unary operator expected`, 2);
  return unary(second, context);
}

const test: Builtin = (args, context) => (evaluate(args, context) ? 0 : 1);

export const TEST_BUILTINS: Record<string, Builtin> = {
  test,
  '['(args, context): number | Promise<number> {
    if (args.at(-1) !== ']') throw new UsageError("missing `]'", 2);
    return test(args.slice(0, -1), context);
  },
};
