import { DAY } from '../../base/clock.ts';
import { LimitExceeded } from '../../base/limits.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { messageOf } from '../../base/text.ts';
import { lacksBuiltin } from '../dialects/dialect.ts';
import { fileProblem, notFound } from '../dialects/wording.ts';
import { COMMAND_NOT_FOUND, NOT_EXECUTABLE } from '../exit-statuses.ts';
import { reasonOf } from '../file-errors.ts';
import { FileError } from '../files.ts';
import { UsageError } from '../options.ts';
import { baseName, joinPath, parentOf } from '../paths.ts';
import type { Invocation, Program } from '../program.ts';
import { shellQuote } from '../quote.ts';
import { TooMuchWork } from '../work.ts';
import { runChild, shellOf } from './children.ts';
import { type Builtin, type Context, complain, deeper, filesOf, restartLimits } from './context.ts';
import { ShellError, Signal } from './signals.ts';
import { runAsProcess, runText } from './subshell.ts';
import { heedInterrupt } from './waiter.ts';

const PROGRAM_FOLDERS = /^(\/usr(\/local)?)?\/s?bin$/;
const SHELL = /^(ba|da|a)?sh$/;
const EXEC_FAILED = 255;
const STDIN_COPY = '/dev/fd/0';

/** The first executable file of that name on the PATH. */
export function findOnPath(name: string, context: Context): string | undefined {
  const files = filesOf(context);
  const paths = (context.state.variables.get('PATH') ?? '').split(':').map((folder) => joinPath(folder || '.', name));
  return paths.find((path) => files.stat(path)?.kind === 'file' && files.allows(path, 'execute'));
}

/** Runs anything but a function: a builtin, a program or a script. */
export async function runExternal(name: string, args: readonly string[], context: Context): Promise<number> {
  const { session } = context;
  if (name.includes('/')) return runFile(name, args, context);
  const builtin = builtinNamed(name, context);
  if (builtin) return guarded(`bash: ${name}`, context, () => runBuiltin(name, builtin, args, context));
  const program = session.findProgram(name);
  if (program) return runProgram(program, args, context);
  const path = name && findOnPath(name, context);
  if (path) return runFile(path, args, context);
  return complain(context, notFound(context.state.speaker, name), COMMAND_NOT_FOUND);
}

/** The shells are builtins here, but an image has only some of them. */
export function builtinNamed(name: string, { session, state }: Context): Builtin | undefined {
  const { sh, isInstalled } = session.options;
  const isAbsent = lacksBuiltin(state.speaker, name) || (sh && SHELL.test(name) && !isInstalled?.(name));
  return isAbsent ? undefined : session.builtins.get(name);
}

async function runBuiltin(name: string, builtin: Builtin, args: readonly string[], context: Context): Promise<number> {
  try {
    return await builtin(args, context);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return complain(context, `${name}: ${error.message}`, error.status);
  }
}

/** The kernel refuses a script whose first line names no interpreter, or one that is missing. */
function refuseScript(path: string, shell: string | undefined, context: Context): number | undefined {
  const { speaker } = context.state;
  const isMissing = shell !== undefined && !builtinNamed(shell, context);
  if (speaker) return isMissing ? complain(context, notFound(speaker, path), COMMAND_NOT_FOUND) : undefined;
  if (!context.session.options.sh || (shell && !isMissing)) return undefined;
  context.stderr.write(`exec ${path}: ${isMissing ? 'no such file or directory' : 'exec format error'}\n`);
  return EXEC_FAILED;
}

async function runFile(path: string, args: readonly string[], context: Context): Promise<number> {
  const { session } = context;
  const files = filesOf(context);
  const name = baseName(files.stat(path) ? files.realPath(path) : path);
  const isKnown = (builtinNamed(name, context) ?? session.findProgram(name)) !== undefined;
  if (isKnown && PROGRAM_FOLDERS.test(parentOf(files.resolve(path)))) {
    return runExternal(name, args, { ...context, calledAs: path });
  }
  let text: string;
  try {
    text = files.read(path);
  } catch (error) {
    const isMissing = error instanceof FileError && error.code === 'ENOENT';
    return complain(
      context,
      fileProblem(context.state.speaker, 'run', path, reasonOf(error)),
      isMissing ? COMMAND_NOT_FOUND : NOT_EXECUTABLE,
    );
  }
  if (!files.allows(path, 'execute')) return complain(context, `${path}: Permission denied`, NOT_EXECUTABLE);
  if (text.startsWith('\x7fELF')) {
    return isKnown
      ? runExternal(name, args, context)
      : complain(context, `not simulated: running ${path} by hand`, NOT_EXECUTABLE);
  }
  const interpreter = /^#!\s*(.*)/.exec(text)?.[1]?.trim();
  const shell = /\b(ba|da|a)?sh$/.exec(interpreter ?? '')?.[0];
  if (interpreter && !shell) return runChild(`${interpreter} ${shellQuote([path, ...args])}`, context);
  const refusal = refuseScript(path, shell, context);
  if (refusal !== undefined) return refusal;
  const usualShell = session.options.sh ? 'sh' : 'bash';
  const child = shellOf(context, shell ?? usualShell, 'file', path);
  Object.assign(child.state, { scriptName: path, positional: args });
  return runAsProcess(child, () => runText(text, child));
}

export async function runProgram(program: Program, args: readonly string[], context: Context): Promise<number> {
  const { files, time } = context.session.options;
  context.session.firstProcess.noteStart(program.name);
  const namesStdin = args.some((arg) => /(^|=)\/dev\/stdin$/.test(arg));
  if (namesStdin) {
    files.write(STDIN_COPY, await context.stdin.readBytes(), { parents: true });
    if (!files.linkTarget('/dev/stdin')) files.symlink(STDIN_COPY, '/dev/stdin');
  }
  return guarded(program.name, context, async () => {
    try {
      return await program.run(invocationOf(program.name, args, context));
    } catch (error) {
      if (!(error instanceof TooMuchWork && context.session.options.longRunning)) throw error;
      // In a container, a program such as `yes >/dev/null` is meant to keep running.
      context.stderr.write(`${program.name}: ${error.message}\n`);
      for (;;) await context.waiter.sleep(DAY);
    } finally {
      if (namesStdin) files.remove(STDIN_COPY);
      await time.settle();
    }
  });
}

/** Turns what a command throws into one line and a status. */
async function guarded(name: string, context: Context, work: () => number | Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Signal) throw error;
    if (error instanceof ShellError) return complain(context, error.message, error.status);
    if (error instanceof UsageError) {
      context.stderr.write(`${name}: ${error.message}\n`);
      return error.status;
    }
    if (error instanceof NotSimulated) context.stderr.write(`${error.message}\n`);
    else if (error instanceof LimitExceeded || error instanceof FileError)
      context.stderr.write(`${name}: ${error.message}\n`);
    else reportFault(error, context);
    return 1;
  }
}

export function reportFault(error: unknown, context: Context): void {
  context.stderr.write(
    `cka-trainer: a fault of the trainer, not of your command: ${messageOf(error).split('\n')[0]}\n`,
  );
  context.session.options.onFault?.(error);
}

function invocationOf(name: string, args: readonly string[], context: Context): Invocation {
  const { session, state, waiter } = context;
  const { time, terminal } = session.options;
  return {
    name,
    args,
    env: state.variables.exported(),
    user: state.user,
    cwd: state.cwd,
    depth: deeper(context).depth,
    files: filesOf(context),
    stdin: context.stdin,
    terminal,
    stdoutIsTerminal: context.stdout.isTerminal,
    work: session.work,
    restartLimits: () => restartLimits(session),
    pause: () => waiter.flush().then(() => heedInterrupt(terminal)),
    out(content): void {
      session.work.spendOnBytes(content.length);
      context.stdout.write(content);
    },
    err: (text) => context.stderr.write(text),
    now: () => time.now(),
    settle: () => time.settle(),
    sleep(milliseconds): Promise<void> {
      if (milliseconds > 0) restartLimits(session);
      return waiter.sleep(milliseconds);
    },
    follow(milliseconds): Promise<boolean> {
      restartLimits(session);
      return waiter.follow(milliseconds);
    },
    run: (commandLine, options) => runChild(commandLine, context, options),
  };
}
