import { type Flag, type Flags, type FlagValues, flag, flagName } from './flags.ts';

/** A parsed command line. */
export interface Call<Declared extends Flags = Flags> {
  /** The words that are not flags, those after `--` included. */
  readonly args: readonly string[];
  /** How many of `args` came before `--`; undefined where there was none. */
  readonly dashAt: number | undefined;
  readonly flags: FlagValues<Declared>;
  /** The root's flags. One that the command hides with a flag of its own has its default here. */
  readonly inherited: FlagValues<Flags>;
  /** Whether the flag was on the command line, whatever its value. */
  given(key: keyof Declared & string): boolean;
}

/** The exit status, where it is not 0. */
// biome-ignore lint/suspicious/noConfusingVoidType: most commands return nothing
export type Outcome = number | void;

/** `Run` is what the program hands to a command that runs, and `Look` what it hands to one that completes a word. */
export interface Command<Run, Look = Run, Declared extends Flags = Flags> {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Words for which this command is suggested, though they do not look like it. */
  readonly suggestFor?: readonly string[];
  readonly summary: string;
  readonly description?: string;
  /** What follows the command's name in the usage line. */
  readonly usage?: string;
  /** Pairs of what it does and the command line. */
  readonly examples?: readonly (readonly [string, string])[];
  /** The heading under which its parent's help lists it. */
  readonly group?: string;
  readonly hidden?: boolean;
  /** What to do in its place, for a real command that the trainer lacks. */
  readonly notSimulated?: string;
  readonly flags?: Declared;
  /** Flags that its subcommands take too. */
  readonly persistentFlags?: Flags;
  /** Whether the first word that is no flag ends the flags, as in `crictl exec ID ls -l`. */
  readonly flagsFirst?: boolean;
  readonly subcommands?: readonly Command<Run, Look>[];
  /** Without it, the command prints its help. */
  run?(context: Run, call: Call<Declared>): Outcome | Promise<Outcome>;
  /** Candidates for the next word that is no flag; undefined for file names. */
  complete?(context: Look, call: Call<Declared>, word: string): string[] | undefined;
  /** Candidates for the value of a flag of this command or of one below it, by the flag's key. */
  completeFlag?(context: Look, call: Call<Declared>, key: string): string[] | undefined;
}

/** What help and parsing need of a command of any program. */
export type AnyCommand = Command<never, never>;

type Define<Run, Look> = <Declared extends Flags = Record<never, Flag>>(
  command: Command<Run, Look, Declared>,
) => Command<Run, Look>;

/** Gives a program its own `defineCommand`, which infers the types of a command's flags from their declaration. */
export function commandDefiner<Run, Look = Run>(): Define<Run, Look> {
  return (command) => command as Command<Run, Look>;
}

export function notSimulatedCommand(name: string, summary: string, nearest: string): Command<unknown> {
  return { name, summary: `${summary} (not simulated)`, notSimulated: nearest };
}

export interface NamedFlag extends Flag {
  key: string;
  name: string;
  /** The command that declares it. */
  owner: AnyCommand | undefined;
}

const HELP = { help: flag.bool('Show help for the command.', { short: 'h', hidden: true }) };

function gatherFlags(path: readonly AnyCommand[]): NamedFlag[] {
  const byName = new Map<string, NamedFlag>();
  const add = (flags: Flags | undefined, owner: AnyCommand | undefined): void => {
    for (const [key, declared] of Object.entries(flags ?? {})) {
      const name = flagName(key, declared);
      if (!byName.has(name)) byName.set(name, { ...declared, key, name, owner });
    }
  };
  add(path.at(-1)?.flags, path.at(-1));
  for (const command of path.toReversed()) add(command.persistentFlags, command);
  add(HELP, path.at(-1));
  return [...byName.values()];
}

/** Each command line asks for them several times. One command may stand under several parents. */
const flagsByPath = new WeakMap<AnyCommand, { path: readonly AnyCommand[]; flags: readonly NamedFlag[] }>();

/** All the flags that the last command of a path takes. Its own hide inherited ones of the same name. */
export function flagsOf(path: readonly AnyCommand[]): readonly NamedFlag[] {
  const last = path.at(-1);
  const known = last && flagsByPath.get(last);
  if (known?.path.length === path.length && known.path.every((command, index) => command === path[index]))
    return known.flags;
  const flags = gatherFlags(path);
  if (last) flagsByPath.set(last, { path: [...path], flags });
  return flags;
}

/** The flag that a word such as `--namespace` or `-n` stands for. */
export function flagSpelled(path: readonly AnyCommand[], word: string | undefined): NamedFlag | undefined {
  return flagsOf(path).find(({ name, short }) => word === `--${name}` || word === `-${short}`);
}

/** Such as `kubectl create secret`. */
export function pathName(path: readonly AnyCommand[]): string {
  return path.map((command) => command.name).join(' ');
}

/** A command line that cannot be run. The message is cobra's; each program frames it in its own way. */
export class CommandLineError extends Error {
  readonly kind: 'flag' | 'command' | 'required';
  readonly commandPath: string;

  constructor(kind: CommandLineError['kind'], message: string, path: readonly AnyCommand[]) {
    super(message);
    this.kind = kind;
    this.commandPath = pathName(path);
  }
}
