import { DAY } from '../../base/clock.ts';
import { LimitExceeded } from '../../base/limits.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { messageOf } from '../../base/text.ts';
import { COMMAND_NOT_FOUND, NOT_EXECUTABLE } from '../exit-statuses.ts';
import { reasonOf } from '../file-errors.ts';
import { FileError } from '../files.ts';
import { UsageError } from '../options.ts';
import { baseName, joinPath, parentOf } from '../paths.ts';
import type { Invocation, Program } from '../program.ts';
import { shellQuote } from '../quote.ts';
import { TooMuchWork } from '../work.ts';
import { childOf, runChild } from './children.ts';
import { type Context, complain, deeper, filesOf, restartLimits, shellName } from './context.ts';
import { ShellError, Signal } from './signals.ts';
import { runAsProcess, runText } from './subshell.ts';
import { heedInterrupt } from './waiter.ts';

const PROGRAM_FOLDERS = /^(\/usr(\/local)?)?\/s?bin$/;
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
  const builtin = session.builtins.get(name);
  if (builtin) return guarded(`${shellName(context)}: ${name}`, context, () => builtin(args, context));
  const program = session.findProgram(name);
  if (program) return runProgram(program, args, context);
  const path = name && findOnPath(name, context);
  if (path) return runFile(path, args, context);
  return complain(
    context,
    `${name}: ${shellName(context) === 'sh' ? 'not found' : 'command not found'}`,
    COMMAND_NOT_FOUND,
  );
}

async function runFile(path: string, args: readonly string[], context: Context): Promise<number> {
  const { session } = context;
  const files = filesOf(context);
  const name = baseName(files.stat(path) ? files.realPath(path) : path);
  const isKnown = session.builtins.has(name) || session.findProgram(name) !== undefined;
  if (isKnown && PROGRAM_FOLDERS.test(parentOf(files.resolve(path)))) return runExternal(name, args, context);
  let text: string;
  try {
    text = files.read(path);
  } catch (error) {
    const isMissing = error instanceof FileError && error.code === 'ENOENT';
    return complain(context, `${path}: ${reasonOf(error)}`, isMissing ? COMMAND_NOT_FOUND : NOT_EXECUTABLE);
  }
  if (!files.allows(path, 'execute')) return complain(context, `${path}: Permission denied`, NOT_EXECUTABLE);
  if (text.startsWith('\x7fELF')) {
    return isKnown
      ? runExternal(name, args, context)
      : complain(context, `not simulated: running ${path} by hand`, NOT_EXECUTABLE);
  }
  const interpreter = /^#!\s*(.*)/.exec(text)?.[1]?.trim();
  if (interpreter && !/\b(ba|da|a)?sh$/.test(interpreter))
    return runChild(`${interpreter} ${shellQuote([path, ...args])}`, context);
  const child = childOf(context);
  Object.assign(child.state, { scriptName: path, positional: args });
  return runAsProcess(child, () => runText(text, child));
}

export async function runProgram(program: Program, args: readonly string[], context: Context): Promise<number> {
  const { files, time } = context.session.options;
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
