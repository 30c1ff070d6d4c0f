// The shells of container images. They run the same interpreter, and differ in their words and in what they refuse.

import type { CommandNode } from 'just-bash';
import { SYNTAX_STATUS } from '../exit-statuses.ts';
import { ShellError } from '../interpreter/signals.ts';

export type Dialect = 'bash' | 'ash' | 'dash';

/** One shell process in a container. */
export interface Speaker {
  dialect: Dialect;
  /** Where its commands come from: `-c`, a script's file, a pipe or a person. */
  origin: 'text' | 'file' | 'pipe' | 'prompt';
  /** What it was called by, or its script. */
  name: string;
}

/** Builtins of bash that the others lack. */
const BASH_ONLY = ['declare', 'typeset', 'shopt', 'mapfile', 'readarray', 'pushd', 'popd', 'dirs', 'disown', 'builtin'];
const NOT_IN_DASH = ['source', 'let', 'history'];

export function isPosix(speaker: Speaker | undefined): boolean {
  return speaker !== undefined && speaker.dialect !== 'bash';
}

export function lacksBuiltin(speaker: Speaker | undefined, name: string): boolean {
  return isPosix(speaker) && (BASH_ONLY.includes(name) || (speaker?.dialect === 'dash' && NOT_IN_DASH.includes(name)));
}

/** The dialect of a shell's program. `sh` is the image's own. */
export function dialectOf(program: string, sh: Dialect): Dialect {
  return program === 'bash' || program === 'ash' || program === 'dash' ? program : sh;
}

function bashismIn(node: CommandNode): string | undefined {
  if (node.type === 'CStyleFor') return 'syntax error: bad for loop variable';
  if (node.redirections.some(({ operator }) => operator === '<<<')) return 'syntax error: unexpected redirection';
  const hasArray = node.type === 'SimpleCommand' && node.assignments.some(({ array }) => array);
  return hasArray ? "syntax error near unexpected token `('" : undefined;
}

/** Throws at a command that only bash can parse. */
export function refuseBashism(node: CommandNode): void {
  const problem = bashismIn(node);
  if (problem) throw new ShellError(problem, SYNTAX_STATUS);
}
