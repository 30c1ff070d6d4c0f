import { isPosix, type Speaker } from '../dialects/dialect.ts';
import { fileProblem } from '../dialects/wording.ts';
import { reasonOf } from '../file-errors.ts';
import { shellOf } from '../interpreter/children.ts';
import { type Builtin, type Context, complain, filesOf } from '../interpreter/context.ts';
import { runExternal } from '../interpreter/external.ts';
import { promptLoop, readStartupFile } from '../interpreter/prompt-loop.ts';
import { Exit, LoopJump, Return, ShellError } from '../interpreter/signals.ts';
import { runAsProcess, runText } from '../interpreter/subshell.ts';
import { UsageError } from '../options.ts';
import { singleQuoted } from '../quote.ts';
import { applySetOptions } from './settings.ts';

const SIGNAL_NAMES = new Map(Object.entries({ 0: 'EXIT', 1: 'HUP', 2: 'INT', 3: 'QUIT', 15: 'TERM' }));

function statusOf(text: string | undefined, context: Context): number {
  if (text === undefined) return context.state.status;
  return /^-?\d+$/.test(text) ? Number(text) & 0xff : complain(context, `exit: ${text}: numeric argument required`, 2);
}

function readScriptFile(path: string, context: Context, status: number): string {
  try {
    return filesOf(context).read(path);
  } catch (error) {
    const { speaker } = context.state;
    throw new ShellError(fileProblem(speaker, 'script', path, reasonOf(error)), isPosix(speaker) ? 2 : status);
  }
}

const exit: Builtin = ([status], context) => {
  throw new Exit(statusOf(status, context));
};

const leave: Builtin = ([status], context) => {
  if (!context.inFunction) throw new UsageError("can only `return' from a function or sourced script", 2);
  throw new Return(statusOf(status, context));
};

function jump(kind: 'break' | 'continue'): Builtin {
  return ([levels = '1'], context) => {
    if (context.inLoop) throw new LoopJump(kind, Number(levels) || 1);
    return complain(context, `${kind}: only meaningful in a \`for', \`while', or \`until' loop`, 0);
  };
}

const source: Builtin = async ([path, ...args], context) => {
  if (path === undefined) throw new UsageError('filename argument required', 2);
  const { state } = context;
  const { positional } = state;
  const text = path === '/dev/stdin' ? await context.stdin.read() : readScriptFile(path, context, 1);
  if (args.length > 0) state.positional = args;
  try {
    return await runText(text, { ...context, inFunction: true });
  } catch (error) {
    if (error instanceof Return) return error.status;
    throw error;
  } finally {
    if (args.length > 0) state.positional = positional;
  }
};

const exec: Builtin = async ([name, ...args], context) => {
  if (name !== undefined) {
    context.session.firstProcess.noteExec(context.state);
    throw new Exit(await runExternal(name, args, context));
  }
  const { stdin, stdout, stderr, others = new Map() } = context;
  context.state.redirected = { stdin, stdout, stderr, others };
  return 0;
};

/** Besides EXIT, only a signal to a container's first process ever comes. */
const trap: Builtin = (args, context) => {
  const { traps } = context.state;
  const [action, ...signals] = args.filter((arg) => arg !== '--' && arg !== '-p');
  if (action === undefined)
    for (const [name, text] of traps) context.stdout.write(`trap -- ${singleQuoted(text)} ${name}\n`);
  for (const signal of signals) {
    const name = SIGNAL_NAMES.get(signal) ?? signal.toUpperCase().replace(/^SIG/, '');
    if (['ERR', 'DEBUG', 'RETURN'].includes(name)) throw new UsageError(`not simulated: ${name}; use || or set -e`);
    if (action === '-') traps.delete(name);
    else traps.set(name, action ?? '');
  }
  return 0;
};

/** `bash`, `bash FILE` and `bash -c TEXT`. */
function childShell(name: string): Builtin {
  return async (args, context) => {
    const { calledAs = name } = context;
    const child = shellOf(context, name, context.stdin.isTerminal ? 'prompt' : 'pipe', calledAs);
    const { state } = child;
    const own = args.filter((arg, index) => index > 2 || !['--login', '--norc', '--noprofile'].includes(arg));
    const { operands, letters } = applySetOptions(own, state, 'cilsn');
    const [first, ...rest] = operands;
    state.scriptName = calledAs;
    const hasScript = letters.includes('c') || (first !== undefined && !letters.includes('s'));
    const isInteractive = letters.includes('i') || (!hasScript && context.stdin.isTerminal);
    if (isInteractive && name === 'bash') {
      state.options.add('expand_aliases');
      await readStartupFile(child);
    }
    const run = (text: string, origin: Speaker['origin']): Promise<number> => {
      state.speaker &&= { ...state.speaker, origin, name: state.scriptName };
      const whole = letters.includes('n') ? `_() {\n:\n${text}\n}` : text;
      return runAsProcess(child, () => runText(whole, child, origin === 'text'));
    };
    if (letters.includes('c')) {
      if (first === undefined) throw new ShellError('-c: option requires an argument', 2);
      Object.assign(state, { scriptName: rest[0] ?? calledAs, positional: rest.slice(1) });
      return run(first, 'text');
    }
    if (first !== undefined && !letters.includes('s')) {
      Object.assign(state, { scriptName: first, positional: rest });
      return runAsProcess(child, () => run(readScriptFile(first, child, 127), 'file'));
    }
    state.positional = operands;
    if (!context.stdin.isTerminal) return run(await context.stdin.read(), 'pipe');
    return promptLoop(child);
  };
}

export const FLOW_BUILTINS: Record<string, Builtin> = {
  ':': () => 0,
  true: () => 0,
  false: () => 1,
  exit,
  logout: exit,
  return: leave,
  break: jump('break'),
  continue: jump('continue'),
  eval: (args, context) => runText(args.join(' '), context),
  source,
  '.': source,
  exec,
  trap,
  bash: childShell('bash'),
  sh: childShell('sh'),
  ash: childShell('ash'),
  dash: childShell('dash'),
};
