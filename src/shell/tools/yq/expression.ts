// An expression takes a list of nodes and gives a list of nodes. These are the parts that operators are made of.
import { inPlaceOf, type Node } from './node.ts';
import type { Session } from './session.ts';

export interface Context {
  readonly nodes: readonly Node[];
  readonly variables: ReadonlyMap<string, readonly Node[]>;
  /** Otherwise, following a path creates what is missing along it. */
  readonly readOnly: boolean;
  readonly session: Session;
  /** For the expressions in `eval` and within strings. */
  parse(source: string): Expression | undefined;
}

export interface Expression {
  readonly operator: Operator;
  /** The operator as it was typed, which holds its options, as in `*+` or `flatten(2)`. */
  readonly text: string;
  readonly left?: Expression | undefined;
  /** A function's argument too. */
  readonly right?: Expression | undefined;
}

export type Run = (context: Context, expression: Expression) => readonly Node[];

export interface Operator {
  /** Sticky. */
  readonly pattern: RegExp;
  readonly operands: 0 | 1 | 2 | 'optional';
  readonly precedence: number;
  /** Whether a path may follow without a pipe, as in `keys[0]`. */
  readonly chains: boolean;
  readonly run: Run;
  /** What it does where `=` or `|=` follows, as in `.a style = "double"`. */
  readonly assign?: Run;
}

export const PRECEDENCE = {
  list: 10,
  pair: 15,
  logic: 20,
  pipe: 30,
  reduce: 35,
  assignment: 40,
  comparison: 40,
  arithmetic: 42,
  impliedPipe: 45,
  function: 50,
  chainingFunction: 52,
  path: 55,
} as const;

/** For an operator that the parser puts in, and nobody types. */
export const IMPLIED = /(?!)/;

export function infix(pattern: RegExp, precedence: number, run: Run): Operator {
  return { pattern: new RegExp(pattern, `${pattern.flags}y`), operands: 2, precedence, chains: false, run };
}

export const bare = (pattern: RegExp, run: Run): Operator => ({
  ...infix(pattern, PRECEDENCE.function, run),
  operands: 0,
});

export const call = (pattern: RegExp, run: Run): Operator => ({ ...bare(pattern, run), operands: 1 });

export function chaining(operator: Operator, precedence: number = PRECEDENCE.chainingFunction): Operator {
  return { ...operator, precedence, chains: true };
}

export const on = (context: Context, ...nodes: Node[]): Context => ({ ...context, nodes });
export const readOnly = (context: Context): Context => ({ ...context, readOnly: true });

export function evaluate(context: Context, expression: Expression | undefined): readonly Node[] {
  const results = expression ? expression.operator.run(context, expression) : context.nodes;
  context.session.spend(1 + results.length);
  return results;
}

/** Evaluates an expression on one node, and changes nothing. */
export function inspect(context: Context, node: Node, expression: Expression | undefined): readonly Node[] {
  return evaluate(readOnly(on(context, node)), expression);
}

export function textOf(context: Context, expression: Expression | undefined): string {
  return evaluate(readOnly(context), expression)[0]?.value ?? '';
}

const NAMES: Record<string, string> = { ',': 'UNION', '|': 'PIPE', '=': 'ASSIGN', '|=': 'ASSIGN', del: 'DELETE' };

/** What messages call an operator. */
export const nameOf = (text: string): string => NAMES[text] ?? text.toUpperCase();

/** The number in `flatten(2)`. */
export function numberIn({ text }: Expression): number | undefined {
  const digits = /\((-?\d+)\)/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

type Step<Result> = (node: Node, context: Context, expression: Expression) => Result;

export function each(step: Step<Node | readonly Node[]>): Run {
  return (context, expression) => context.nodes.flatMap((node) => step(node, context, expression));
}

/** Puts a new node in the place of each. */
export function replacing(step: Step<Node>): Run {
  return each((node, context, expression) => inPlaceOf(node, step(node, context, expression)));
}

/** Changes each node where it is, and passes the same nodes on. */
export function changing(step: Step<void>): Run {
  return (context, expression) => {
    for (const node of context.nodes) step(node, context, expression);
    return context.nodes;
  };
}

export const areTogether = ({ nodes }: Context): boolean => nodes.every((node) => node.together);

/** A context for each node, or one for all the documents of `eval-all`. */
export function separately(context: Context): Context[] {
  return areTogether(context) ? [context] : context.nodes.map((node) => on(context, node));
}

const STEPS_FOR_A_PAIR = 10;

/** A right side with many results multiplies the work, and is charged for that. */
function rightSides(context: Context, { right }: Expression): readonly Node[] {
  const results = evaluate(context, right);
  context.session.spend(STEPS_FOR_A_PAIR * Math.max(0, results.length - 1));
  return results;
}

/** Combines every result of the left side with every result of the right. */
export function crossed(
  context: Context,
  expression: Expression,
  combine: (left: Node, right: Node) => Node,
): readonly Node[] {
  return separately(context).flatMap((part) =>
    evaluate(part, expression.left).flatMap((left) =>
      rightSides(part, expression).map((right) => combine(left, right)),
    ),
  );
}

/** As `crossed`, but a side without results counts as undefined. Where `shortcut` answers, the right is skipped. */
export function crossedWithGaps(
  context: Context,
  expression: Expression,
  combine: (left: Node | undefined, right: Node | undefined) => Node | undefined,
  shortcut?: (left: Node | undefined) => Node | undefined,
): readonly Node[] {
  const orGap = (nodes: readonly Node[]): readonly (Node | undefined)[] => (nodes.length > 0 ? nodes : [undefined]);
  return separately(context).flatMap((part) => {
    const lefts = evaluate(part, expression.left);
    return (part.nodes.length > 0 ? orGap(lefts) : lefts).flatMap(
      (left) => shortcut?.(left) ?? orGap(rightSides(part, expression)).flatMap((right) => combine(left, right) ?? []),
    );
  });
}
