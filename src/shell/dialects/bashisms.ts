import type { CommandNode } from 'just-bash';
import { SYNTAX_STATUS } from '../exit-statuses.ts';
import { ShellError } from '../interpreter/signals.ts';

function problemOf(node: CommandNode): string | undefined {
  if (node.type === 'CStyleFor') return 'syntax error: bad for loop variable';
  if (node.redirections.some(({ operator }) => operator === '<<<')) return 'syntax error: unexpected redirection';
  const hasArray = node.type === 'SimpleCommand' && node.assignments.some(({ array }) => array);
  return hasArray ? "syntax error near unexpected token `('" : undefined;
}

/** Throws at a command that only bash can parse. */
export function refuseBashism(node: CommandNode): void {
  const problem = problemOf(node);
  if (problem) throw new ShellError(problem, SYNTAX_STATUS);
}
