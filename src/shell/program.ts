import type { Files, User } from './files.ts';
import type { Stream, Terminal } from './terminal.ts';
import type { Work } from './work.ts';

/** Time as one shell feels it: the learner's shell moves the clock, while a container's waits for it. */
export interface Time {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
  /** Lets the world finish reacting to what was just done. */
  settle(): Promise<void>;
  /** Where a sleep moves the clock: a count of all that has happened, by which its cost is judged. */
  events?(): number;
}

export interface Input {
  /** True where nothing is piped or redirected in. */
  readonly isTerminal: boolean;
  /** True for `< FILE`, whose size is known from the start. */
  readonly isFile?: boolean;
  /** All of it; from a terminal, the lines up to Ctrl-D. */
  read(): Promise<string>;
  readBytes(): Promise<Uint8Array>;
  /** The next line without its end, for a question such as `[y/N]`; undefined at the end of input. */
  readLine(prompt?: string): Promise<string | undefined>;
  /** What has come so far, for a program that passes its input on as it comes; undefined at the end. */
  readChunk(): Promise<Uint8Array | undefined>;
}

/** How a child differs from the program that starts it. */
export interface ChildOptions {
  /** All of its variables, in place of the exported ones. */
  env?: Readonly<Record<string, string>>;
  user?: User;
  cwd?: string;
  stdin?: string;
  /** Takes its output, in place of the program's own stdout and stderr. */
  capture?(text: string, stream: Stream): void;
  /** Ends it with status 124 after this many milliseconds. */
  timeout?: number;
}

/** One run of a program. Ctrl-C and `timeout` end it by making `sleep` or `follow` throw, which programs let pass. */
export interface Invocation extends Time {
  readonly name: string;
  readonly args: readonly string[];
  /** The exported variables. */
  readonly env: Readonly<Record<string, string>>;
  readonly user: User;
  readonly cwd: string;
  /** How deep it is in functions, scripts and shells. */
  readonly depth: number;
  readonly files: Files;
  readonly stdin: Input;
  readonly terminal: Terminal;
  readonly stdoutIsTerminal: boolean;
  out(content: string | Uint8Array): void;
  err(text: string): void;
  /** A program whose work grows with its input counts it here, and calls `pause` when that is due. */
  readonly work: Work;
  /** Begins the limits of a command line anew, for a program that takes one order after another from a person. */
  restartLimits(): void;
  /** Lets Ctrl-C in, and the next stage of a pipe read what was written. */
  pause(): Promise<void>;
  /** Waits as someone who watches does, in real time, as `get -w` and `logs -f` do. False once the watch has ended. */
  follow(milliseconds: number): Promise<boolean>;
  /** Runs a command line in a child shell that shares this run's streams. */
  run(commandLine: string, options?: ChildOptions): Promise<number>;
}

export interface CompletionRequest {
  /** The finished words after the program's name. */
  args: readonly string[];
  /** The word under the cursor, so far. */
  word: string;
  env: Readonly<Record<string, string>>;
  files: Files;
}

/**
 * A command that the shell can run. The shell settles the world after each. It prints a thrown NotSimulated,
 * LimitExceeded or FileError as one line with status 1, and anything else thrown as a fault of the trainer.
 */
export interface Program {
  readonly name: string;
  run(invocation: Invocation): number | Promise<number>;
  /** Candidates for Tab, which the shell narrows to the word; undefined leaves it to complete file names. */
  complete?(request: CompletionRequest): string[] | undefined;
}
