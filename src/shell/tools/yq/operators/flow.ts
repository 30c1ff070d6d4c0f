// Pipes, commas, variables and the other operators that steer evaluation.
import { YqError } from '../error.ts';
import {
  bare,
  type Context,
  call,
  chaining,
  type Expression,
  each,
  evaluate,
  IMPLIED,
  infix,
  inspect,
  nameOf,
  type Operator,
  on,
  PRECEDENCE,
  type Run,
  readOnly,
  separately,
} from '../expression.ts';
import { copy, type Node } from '../node.ts';
import { isTruthy } from '../values.ts';

const VARIABLE = chaining(
  bare(/\$[\w-]+/, ({ variables }, { text }) => variables.get(text) ?? []),
  PRECEDENCE.path,
);

const BINDING = infix(/as|ref/, PRECEDENCE.assignment, () => {
  throw new YqError('must use variable with a pipe, e.g. `exp as $x | ...`');
});

export const BLOCK = infix(/;/, PRECEDENCE.list, () => []);

/** The two arguments of a function such as `with(a; b)`. */
export function blockOf(argument: Expression | undefined, complaint: string): Expression {
  if (argument?.operator === BLOCK) return argument;
  throw new YqError(`${complaint}, got ${nameOf(argument?.text ?? '')} instead`);
}

function boundName({ right }: Expression): string {
  if (right?.operator !== VARIABLE) throw new YqError("RHS of 'as' operator must be a variable name e.g. $foo");
  return right.text;
}

function binding(context: Context, name: string, value: Node): Context {
  return { ...context, variables: new Map([...context.variables, [name, [value]]]) };
}

const pipe: Run = (context, { left, right }) => {
  if (left?.operator !== BINDING) return evaluate({ ...context, nodes: evaluate(context, left) }, right);
  const name = boundName(left);
  return separately(context).flatMap((part) => {
    const values = evaluate(readOnly(part), left.left);
    if (values.length === 0) return evaluate(part, right);
    return values.flatMap((value) => evaluate(binding(part, name, left.text === 'ref' ? value : copy(value)), right));
  });
};

export const IMPLIED_PIPE = infix(IMPLIED, PRECEDENCE.impliedPipe, pipe);

const union: Run = (context, { left, right }) => {
  const [first, second] = [evaluate(context, left), evaluate(context, right)];
  // Two assignments each pass on the same list, which is then given once.
  return first === second ? first : [...first, ...second];
};

const reduce: Run = (context, { left, right }) => {
  if (left?.operator !== BINDING) throw new YqError('reduce must be given a variables assignment');
  const block = blockOf(right, 'reduce must be given a block');
  return evaluate(context, left.left).reduce(
    (nodes, item) => evaluate(binding({ ...context, nodes }, boundName(left), item), block.right),
    evaluate(context, block.left),
  );
};

const updateWith: Run = (context, { right }) => {
  const block = blockOf(right, 'with must be given a block (;)');
  for (const node of evaluate(context, block.left)) evaluate(on(context, node), block.right);
  return context.nodes;
};

export function evaluateText(context: Context, source: string): readonly Node[] {
  const { session } = context;
  session.spend(source.length);
  return session.nested(() => evaluate(context, context.parse(source)));
}

export const FLOW_OPERATORS: readonly Operator[] = [
  VARIABLE,
  BINDING,
  BLOCK,
  infix(/\|/, PRECEDENCE.pipe, pipe),
  infix(/,/, PRECEDENCE.list, union),
  infix(/ireduce/, PRECEDENCE.reduce, reduce),
  chaining(call(/with/, updateWith)),
  chaining(
    call(
      /select/,
      each((node, context, { right }) => (inspect(context, node, right).some(isTruthy) ? node : [])),
    ),
  ),
  chaining(
    call(/eval/, (context, { right }) =>
      evaluate(readOnly(context), right).flatMap(({ value }) => evaluateText(context, value)),
    ),
  ),
  call(/error/, (context, { right }) => {
    throw new YqError(evaluate(readOnly(context), right)[0]?.value ?? 'aborted');
  }),
];
