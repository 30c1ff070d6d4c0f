import { toText } from '../bytes.ts';
import { dialectOf, isPosix, type Speaker } from '../dialects/dialect.ts';
import type { ChildOptions } from '../program.ts';
import type { Stream } from '../terminal.ts';
import { type Context, deeper, type State } from './context.ts';
import { Kill } from './signals.ts';
import { type Sink, Source } from './streams.ts';
import { runAsProcess, runText } from './subshell.ts';
import { Variables } from './variables.ts';
import { withDeadline } from './waiter.ts';

const TIMED_OUT = 124;
const STEPS_A_CHILD = 800;

export function newState(
  from: Pick<State, 'user' | 'cwd' | 'scriptName'>,
  env: Readonly<Record<string, string>>,
): State {
  const variables = Variables.exporting(env);
  variables.set('PWD', from.cwd);
  return {
    ...from,
    variables,
    functions: new Map(),
    aliases: new Map(),
    options: new Set(),
    traps: new Map(),
    folderStack: [],
    positional: [],
    status: 0,
    substitutionStatus: 0,
  };
}

/** A new process, which has the exported variables and functions, and no aliases. */
function childOf(context: Context, options: ChildOptions): Context {
  const { user, cwd, scriptName, variables } = context.state;
  const state = newState(
    { user: options.user ?? user, cwd: options.cwd ?? cwd, scriptName },
    options.env ?? variables.exported(),
  );
  state.speaker = context.state.speaker;
  state.functions = new Map([...context.state.functions].filter(([name]) => variables.find(`BASH_FUNC_${name}%%`)));
  const sink = (stream: Stream): Sink =>
    options.capture
      ? { isTerminal: false, write: (content) => options.capture?.(toText(content), stream) }
      : context[stream];
  return {
    session: context.session,
    waiter: context.waiter,
    depth: deeper(context).depth,
    state,
    aliases: new Map(),
    stdin: options.stdin === undefined ? context.stdin : Source.of(options.stdin),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
  };
}

/** A child that is a shell: the program `sh`, `bash` or the like, under a name. */
export function shellOf(context: Context, program: string, origin: Speaker['origin'], name = program): Context {
  const { options, firstProcess } = context.session;
  const speaker = options.sh && { dialect: dialectOf(program, options.sh), origin, name };
  // ash and dash drop a variable whose name has a dot or a dash, as the keys of a ConfigMap often do.
  const kept = Object.entries(context.state.variables.exported()).filter(
    ([key]) => !isPosix(speaker) || /^\w+$/.test(key),
  );
  const child = childOf(context, { env: Object.fromEntries(kept) });
  child.state.speaker = speaker;
  // Every shell but bash expands its own aliases in a script too.
  if (program !== 'bash') child.state.options.add('expand_aliases');
  firstProcess.noteStart(child.state);
  return child;
}

export async function runChild(text: string, context: Context, options: ChildOptions = {}): Promise<number> {
  const { time } = context.session.options;
  context.session.work.spend(STEPS_A_CHILD + text.length);
  const limited = options.timeout
    ? withDeadline(context.waiter, () => time.now(), time.now() + options.timeout)
    : undefined;
  const child = { ...childOf(context, options), waiter: limited ?? context.waiter };
  try {
    return await runAsProcess(child, () => runText(text, child));
  } catch (error) {
    if (limited && error instanceof Kill && error.source === limited) return TIMED_OUT;
    throw error;
  }
}
