// The real jq, compiled to WebAssembly. just-bash's own ignores some deletions and assignments without a word.
import { createContext, runInContext } from 'node:vm';
import type { Jq } from 'jq-wasm/inline';
import { LimitExceeded } from '../../base/limits.ts';
import { linesOf } from '../bytes.ts';
import type { Invocation } from '../program.ts';

const MOST_SECONDS = 3;

export interface JqOutcome {
  /** Each result as JSON text. */
  results: string[];
  stderr: string;
  status: number;
}

/** It keeps nothing from one run to the next, so one serves every shell. */
let engine: Promise<Jq> | undefined;
/** Only a script in a context can be given a time limit. */
let context: object | undefined;

/** The engine has a clock and an environment of its own, which these definitions hide. */
function withSurroundings(query: string, io: Invocation): string {
  if (!/\$ENV\b|(?<![.\w])(env|strenv|now)\b/.test(query)) return query;
  return `${JSON.stringify(io.env)} as $ENV | def env: $ENV; def now: ${io.now() / 1000}; ${query}`;
}

/** Only a result's first and last line start at the margin. */
function splitResults(stdout: string): string[] {
  const results: string[] = [];
  for (const line of linesOf(stdout)) results.push(/^[\s\]}]/.test(line) ? `${results.pop()}\n${line}` : line);
  return results;
}

export async function runJq(io: Invocation, input: string, query: string, flags: string[]): Promise<JqOutcome> {
  engine ??= import('jq-wasm/inline').then(({ loadJq }) => loadJq());
  const jq = await engine;
  const run = (): ReturnType<Jq['raw']> => jq.raw(input, withSurroundings(query, io), flags);
  context ??= createContext();
  try {
    const { stdout, stderr, exitCode }: ReturnType<typeof run> = runInContext(
      'run()',
      Object.assign(context, { run }),
      { timeout: MOST_SECONDS * 1000 },
    );
    return { results: splitResults(stdout), stderr: stderr && `${stderr}\n`, status: exitCode };
  } catch {
    // It was stopped midway, or ran out of memory.
    engine = undefined;
    throw new LimitExceeded(`${MOST_SECONDS} seconds for one filter`);
  }
}

export const unquoted = (result: string): string => (result.startsWith('"') ? JSON.parse(result) : result);
