import { type Expression, evaluate } from './expression.ts';
import type { Node } from './node.ts';
import { parseExpression } from './parser.ts';
import type { Session } from './session.ts';

export function resultsOf(
  session: Session,
  expression: Expression | undefined,
  nodes: readonly Node[],
  variables: ReadonlyMap<string, readonly Node[]> = new Map(),
): readonly Node[] {
  return evaluate({ nodes, variables, readOnly: false, session, parse: parseExpression }, expression);
}
