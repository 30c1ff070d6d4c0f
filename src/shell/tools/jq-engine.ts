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

const SEES_SURROUNDINGS = /\$ENV\b|(?<![.\w])(env|now|localtime|str[fp](local)?time|fromdate(iso8601)?)\b/;
const COMPILE_ERROR = 3;

/** Every machine keeps UTC. The engine's `strptime` moves a time forward if the computer's own zone skips it in spring. */
const TIME_IN_UTC = `
  def localtime: gmtime;
  def _strftime($format): strftime($format);
  def strftime($format): _strftime($format | gsub("%(?<letter>.)"; if .letter == "Z" then "UTC" else "%" + .letter end));
  def strflocaltime($format): strftime($format);
  def _strptime($format): strptime($format);
  def strptime($format):
    . as $text | def is_as_typed: try (strftime($format) == $text) catch false;
    _strptime($format) | first(select(is_as_typed), (mktime? - (3600, 1800) | select(is_as_typed) | gmtime), .);
  def fromdateiso8601: strptime("%Y-%m-%dT%H:%M:%SZ") | mktime;
  def fromdate: fromdateiso8601;`.replace(/\n\s*/g, ' ');

/** The engine sees the real clock and time zone, and an environment of its own, which these definitions hide. */
function withSurroundings(query: string, io: Invocation): string {
  if (!SEES_SURROUNDINGS.test(query)) return query;
  return `${JSON.stringify(io.env)} as $ENV | def env: $ENV; def now: ${io.now() / 1000}; ${TIME_IN_UTC} ${query}`;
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
  const run = (): ReturnType<Jq['raw']> => {
    const outcome = jq.raw(input, withSurroundings(query, io), flags);
    // The message quotes the program, which should be as it was typed.
    return outcome.exitCode === COMPILE_ERROR ? jq.raw(input, query, flags) : outcome;
  };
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
