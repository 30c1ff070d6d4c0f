import type { StatementNode } from 'just-bash';
import { LIMITS } from '../../base/limits.ts';
import type { Random } from '../../base/random.ts';
import type { Speaker } from '../dialects/dialect.ts';
import { complaintOf } from '../dialects/wording.ts';
import type { Files, User } from '../files.ts';
import { meteredFiles } from '../metered-files.ts';
import type { Program } from '../program.ts';
import type { ShellOptions } from '../shell-options.ts';
import type { Work } from '../work.ts';
import type { Command } from './ast.ts';
import type { FirstProcess } from './first-process.ts';
import type { Jobs } from './jobs.ts';
import { abortAt } from './signals.ts';
import type { Streams } from './streams.ts';
import type { Variables } from './variables.ts';
import type { Waiter } from './waiter.ts';

/** Bash puts aliases in as it reads a definition, so a function keeps those of that moment. */
export interface ShellFunction {
  definition: Command<'FunctionDef'>;
  aliases: ReadonlyMap<string, string>;
}

/** What one bash process remembers. A subshell gets a copy. */
export interface State {
  user: User;
  cwd: string;
  variables: Variables;
  functions: Map<string, ShellFunction>;
  aliases: Map<string, string>;
  /** The options of `set -o` and `shopt` that are on. */
  options: Set<string>;
  traps: Map<string, string>;
  folderStack: string[];
  /** `$0`, and `$1` onwards. */
  scriptName: string;
  positional: readonly string[];
  status: number;
  /** The status of the last `$(...)`, which a bare assignment takes as its own. */
  substitutionStatus: number;
  /** Where `exec >FILE` has pointed its streams. */
  redirected?: Streams;
  /** Set for a shell in a container. */
  speaker?: Speaker;
  /** Of the command that runs. */
  line?: number;
}

/** A command that reads or changes the state of the shell that runs it. */
export type Builtin = (args: readonly string[], context: Context) => number | Promise<number>;

/** What a shell shares with its subshells and children. */
export interface Session {
  readonly options: ShellOptions;
  readonly builtins: ReadonlyMap<string, Builtin>;
  readonly history: string[];
  readonly jobs: Jobs;
  readonly firstProcess: FirstProcess;
  readonly random: Random;
  readonly startedAt: number;
  /** The files behind the `<(...)` of the commands that are running. */
  readonly substitutions: { path: string; finish(): Promise<void> }[];
  /** Turns of loops since the last wait. */
  steps: number;
  readonly work: Work;
  findProgram(name: string): Program | undefined;
  programNames(): string[];
  /** Words hold commands, as commands hold words; this is the way back up. */
  execute(statements: readonly StatementNode[], context: Context, lineStarts?: Set<StatementNode>): Promise<number>;
}

/** Where a command runs. */
export interface Context extends Streams {
  readonly session: Session;
  readonly state: State;
  readonly waiter: Waiter;
  /** How deep in functions, scripts and `eval`. */
  readonly depth: number;
  /** The path by which a builtin shell was called. */
  readonly calledAs?: string;
  readonly inFunction?: boolean;
  readonly inLoop?: boolean;
  /** Where a failure is being tested, so that `set -e` lets it pass. */
  readonly tested?: boolean;
  /** The aliases that were in force when the command's line was read. */
  readonly aliases: ReadonlyMap<string, string>;
  /** The aliases being expanded, which are not expanded again. */
  readonly expanding?: readonly string[];
}

export function filesOf({ session, state }: Context): Files {
  return session.options.files.as(state.user, state.cwd);
}

/** A script may define aliases, but bash expands them only at a prompt or after `shopt -s expand_aliases`. */
export function aliasesInForce(state: State): ReadonlyMap<string, string> {
  return new Map(state.options.has('expand_aliases') ? state.aliases : []);
}

/** For uses whose number or size the learner decides. */
export function meteredFilesOf(context: Context): Files {
  return meteredFiles(filesOf(context), context.session.work);
}

/** Prints a line under the shell's name, and gives the status to end with. */
export function complain(context: Context, message: string, status = 1): number {
  const { speaker, line = 1 } = context.state;
  const place = speaker?.origin === 'prompt' ? context.session.history.length : line;
  const complaint = speaker ? complaintOf(speaker, place, message, status) : { text: `bash: ${message}`, status };
  context.stderr.write(`${complaint.text}\n`);
  return complaint.status;
}

export function subshellOf(context: Context): Context {
  const { state } = context;
  return {
    ...context,
    inLoop: false,
    state: {
      ...state,
      variables: state.variables.copy(),
      functions: new Map(state.functions),
      aliases: new Map(state.aliases),
      options: new Set(state.options),
      traps: new Map(),
      folderStack: [...state.folderStack],
    },
  };
}

export function deeper(context: Context): Context {
  if (context.depth >= LIMITS.nestingDepth) throw abortAt(`${LIMITS.nestingDepth} nested calls`);
  return { ...context, depth: context.depth + 1 };
}

/** The limits on work count from the start of a command line, or from its last wait. */
export function restartLimits(session: Session): void {
  session.steps = 0;
  session.work.restart();
}

export function countStep({ session }: Context): void {
  if (++session.steps <= LIMITS.loopSteps) return;
  throw abortAt(`${LIMITS.loopSteps} turns of a loop without a sleep; is it endless?`);
}
