import type { Dialect } from './dialects/dialect.ts';
import type { FileSystem, User } from './files.ts';
import type { Invocation, Program, Time } from './program.ts';
import type { Terminal } from './terminal.ts';

export interface ShellOptions {
  files: FileSystem;
  user: User;
  hostname: string;
  /** What the prompt calls the host, where that is not its name. */
  promptHost?: string | undefined;
  terminal: Terminal;
  time: Time;
  /** On top of the shell's own tools; one of the same name takes a tool's place. */
  programs: readonly Program[];
  /** Asked at each use, so that an image can lack `curl` and a package can bring `kubeadm`. */
  isInstalled?(command: string): boolean;
  /** For a container: which shell `sh` is there. The shells that it starts then speak as the real ones do. */
  sh?: Dialect;
  /** For a container's command: a loop that sleeps may run for ever, and the terminal's pauses let the time pass. */
  longRunning?: boolean;
  /** Called as a loop begins that may be endless. What it gives says after each turn how long to wait. */
  paceLoop?(): () => number;
  /** Stands in for a program that is there, where none of that name is simulated. */
  standIn?(command: string): Program | undefined;
  /** Its commands are piped in, as in `ssh HOST < FILE`. They are then a script, in which no alias is expanded. */
  isPiped?: boolean;
  /** How deep the command is that opened it. */
  depth?: number;
  /** The user's home folder by default. */
  cwd?: string;
  env?: Readonly<Record<string, string>>;
  /** Told of each fault of the trainer's own, after the shell has printed its one line. */
  onFault?(error: unknown): void;
}

export interface SignalOutcome {
  /** The program that got it, having taken the shell's place. */
  program?: string;
  isTrapped?: boolean;
  /** The shell is in `wait` and has a trap, so its sleep must be cut short. */
  endsWait?: boolean;
}

/** A bash session: its folder, variables, aliases and functions last from one command to the next. */
export interface Shell {
  /** Runs a text as if it were typed, writing to the terminal, and gives its last status. */
  run(script: string): Promise<number>;
  /** Runs a script on the streams of another shell's program, as `ssh HOST COMMAND` and `kubectl exec` do: without aliases. */
  runFor(caller: Invocation, script: string, options: { stdin: boolean }): Promise<number>;
  /** Reads `~/.bashrc`, then commands from the terminal until `exit` or the end of input. Gives the last status. */
  interact(): Promise<number>;
  /** Sends a signal, such as `TERM`, to the first shell or program that it started. */
  signal(name: string): SignalOutcome;
}
