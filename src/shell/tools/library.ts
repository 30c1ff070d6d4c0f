import {
  Bash,
  type Command,
  createCommandContext,
  type ExecResult,
  latin1FromBytes,
  stdoutAsBytes,
  unsafeBytesFromLatin1,
} from 'just-bash';
import { LIMITS } from '../../base/limits.ts';
import { messageOf } from '../../base/text.ts';
import { toBytes } from '../bytes.ts';
import { reasonOf } from '../file-errors.ts';
import type { FileError } from '../files.ts';
import { Signal } from '../interpreter/signals.ts';
import { baseName } from '../paths.ts';
import type { Invocation, Program } from '../program.ts';
import { shellQuote } from '../quote.ts';
import { libraryFiles } from './library-files.ts';

export interface LibraryResult {
  stdout: Buffer;
  stderr: string;
  status: number;
}

type Caller = Pick<Invocation, 'files' | 'cwd' | 'env'> & Partial<Pick<Invocation, 'stdin' | 'run'>>;

const STEPS = 50 * LIMITS.loopSteps;
const EXECUTION_LIMITS = {
  maxOutputSize: LIMITS.outputBytes,
  maxStringLength: LIMITS.outputBytes,
  maxLoopIterations: STEPS,
  maxAwkIterations: STEPS,
  maxSedIterations: LIMITS.loopSteps,
  maxJqIterations: 10 * STEPS,
};

let registry: ReadonlyMap<string, Command> | undefined;

/** just-bash keeps its tools in a private table. They hold no state, so one table serves every shell. */
function libraryCommand(name: string): Command {
  registry ??= Reflect.get(new Bash({ defenseInDepth: false }), 'commands') as ReadonlyMap<string, Command>;
  const command = registry.get(name);
  if (!command) throw new Error(`just-bash has no ${name}`);
  return command;
}

async function execFor(
  caller: Caller,
  commandLine: string,
  options: { cwd: string; stdin?: string; args?: string[] },
): Promise<ExecResult> {
  const output = { stdout: '', stderr: '' };
  const exitCode = await caller.run?.(`${commandLine} ${shellQuote(options.args ?? [])}`, {
    cwd: options.cwd,
    stdin: options.stdin ?? '',
    capture(text, stream): void {
      output[stream] += text;
    },
  });
  return { ...output, exitCode: exitCode ?? 127 };
}

/** Each complaint of a missing file takes the reason of the failure that it names, or else of the last one. */
function withTrueReasons(stderr: string, failures: readonly FileError[]): string {
  return stderr.replace(/^(.*)No such file or directory$/gm, (line, start: string) => {
    const named = new Set(start.split(/[\s/':]+/));
    const failure = failures.findLast(({ path }) => named.has(baseName(path))) ?? failures.at(-1);
    return failure ? start + reasonOf(failure) : line;
  });
}

async function attempt(
  name: string,
  args: readonly string[],
  caller: Caller,
  input: () => Uint8Array,
): Promise<LibraryResult> {
  const failures: FileError[] = [];
  const context = createCommandContext({
    fs: libraryFiles(caller.files, (error) => failures.push(error)),
    cwd: caller.cwd,
    env: new Map(Object.entries(caller.env)),
    exportedEnv: { ...caller.env },
    executionLimits: EXECUTION_LIMITS,
    exec: (commandLine, options) => execFor(caller, commandLine, options),
  });
  Object.defineProperty(context, 'stdin', { get: () => unsafeBytesFromLatin1(toBytes(input()).toString('latin1')) });
  try {
    const result = await libraryCommand(name).execute([...args], context);
    const stderr = withTrueReasons(result.stderr, failures);
    return { stdout: Buffer.from(latin1FromBytes(stdoutAsBytes(result)), 'latin1'), stderr, status: result.exitCode };
  } catch (error) {
    if (error instanceof Signal) throw error;
    const failure = failures.at(-1);
    const message = failure ? `${failure.path}: ${reasonOf(failure)}` : messageOf(error).replace(/^bash: |\n$/g, '');
    return {
      stdout: Buffer.alloc(0),
      stderr: `${message.startsWith(`${name}: `) ? '' : `${name}: `}${message}\n`,
      status: 1,
    };
  }
}

/**
 * Runs one of just-bash's tools. They take their input whole and at once, but a tool that needs none must leave it
 * to the next command. So a first try ends where it asks for input, and the second has it.
 */
export async function callLibrary(
  name: string,
  args: readonly string[],
  caller: Caller,
  input?: Uint8Array,
): Promise<LibraryResult> {
  if (input || !caller.stdin) return attempt(name, args, caller, () => input ?? new Uint8Array());
  return (
    (await callWithoutInput(name, args, caller)) ?? callLibrary(name, args, caller, await caller.stdin.readBytes())
  );
}

/** Undefined where the tool wants its input. */
export async function callWithoutInput(
  name: string,
  args: readonly string[],
  caller: Caller,
): Promise<LibraryResult | undefined> {
  let wantsInput = false;
  const result = await attempt(name, args, caller, () => {
    wantsInput = true;
    throw new Error('no input yet');
  });
  return wantsInput ? undefined : result;
}

export function emit({ stdout, stderr, status }: LibraryResult, invocation: Invocation): number {
  invocation.err(stderr);
  invocation.out(stdout);
  return status;
}

/** A tool of just-bash as it is. */
export function libraryTool(name: string): Program {
  return { name, run: async (invocation) => emit(await callLibrary(name, invocation.args, invocation), invocation) };
}
