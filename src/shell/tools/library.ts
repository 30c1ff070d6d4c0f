import {
  Bash,
  type Command,
  createCommandContext,
  latin1FromBytes,
  stdoutAsBytes,
  unsafeBytesFromLatin1,
} from 'just-bash';
import { LIMITS } from '../../base/limits.ts';
import { capitalized, messageOf } from '../../base/text.ts';
import { toBytes } from '../bytes.ts';
import { reasonOf } from '../file-errors.ts';
import type { FileError } from '../files.ts';
import { Signal } from '../interpreter/signals.ts';
import { meteredFiles } from '../metered-files.ts';
import { baseName } from '../paths.ts';
import type { Invocation } from '../program.ts';
import { libraryFiles } from './library-files.ts';

export interface LibraryResult {
  stdout: Buffer;
  stderr: string;
  status: number;
}

const EXECUTION_LIMITS = { maxOutputSize: LIMITS.outputBytes, maxStringLength: LIMITS.outputBytes };
/** The library cannot count its work, so it is paid for by the byte before it starts. */
const STEPS_A_BYTE: Readonly<Record<string, number>> = { expand: 3, unexpand: 3, strings: 2, split: 1 };
const USUAL_STEPS_A_BYTE = 0.5;
const STEPS_A_FILE_CALL = 100;
const STEPS_A_RUN = 1000;

let registry: ReadonlyMap<string, Command> | undefined;

/** just-bash keeps its tools in a private table. They hold no state, so one table serves every shell. */
function libraryCommand(name: string): Command {
  registry ??= Reflect.get(new Bash({ defenseInDepth: false }), 'commands') as ReadonlyMap<string, Command>;
  const command = registry.get(name);
  if (!command) throw new Error(`just-bash has no ${name}`);
  return command;
}

/** Each complaint of a missing file takes the reason of the failure that it names, or else of the last one. */
function withTrueReasons(stderr: string, failures: readonly FileError[]): string {
  const plain = stderr.replace(/\bE[A-Z]+: ([a-z -]+), '.*'$/gm, (_, reason: string) => capitalized(reason));
  return plain.replace(/^(.*)No such file or directory$/gm, (line, start: string) => {
    const named = new Set(start.split(/[\s/':]+/));
    const failure = failures.findLast(({ path }) => named.has(baseName(path))) ?? failures.at(-1);
    return failure ? start + reasonOf(failure) : line;
  });
}

async function attempt(args: readonly string[], io: Invocation, input: () => Uint8Array): Promise<LibraryResult> {
  const { name, work } = io;
  const failures: FileError[] = [];
  const paidFor = (bytes: Uint8Array): Uint8Array => {
    work.spend(bytes.length * (STEPS_A_BYTE[name] ?? USUAL_STEPS_A_BYTE));
    return bytes;
  };
  const context = createCommandContext({
    fs: libraryFiles(meteredFiles(io.files, work, STEPS_A_FILE_CALL), (error) => failures.push(error), paidFor),
    cwd: io.cwd,
    env: new Map(Object.entries(io.env)),
    exportedEnv: { ...io.env },
    executionLimits: EXECUTION_LIMITS,
  });
  Object.defineProperty(context, 'stdin', {
    get: () => unsafeBytesFromLatin1(toBytes(paidFor(input())).toString('latin1')),
  });
  try {
    const result = await libraryCommand(name).execute([...args], context);
    // This also throws a limit again that the library has caught.
    work.spend(STEPS_A_RUN);
    const stderr = withTrueReasons(result.stderr, failures).replace(
      /(invalid|unrecognized) option/,
      'unknown or not simulated: option',
    );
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
export async function callLibrary(args: readonly string[], io: Invocation, input?: Uint8Array): Promise<LibraryResult> {
  let wantsInput = false;
  const result = await attempt(args, io, () => {
    if (input) return input;
    wantsInput = true;
    throw new Error('no input yet');
  });
  return wantsInput ? callLibrary(args, io, await io.stdin.readBytes()) : result;
}

export function emit({ stdout, stderr, status }: LibraryResult, invocation: Invocation): number {
  invocation.err(stderr);
  invocation.out(stdout);
  return status;
}
