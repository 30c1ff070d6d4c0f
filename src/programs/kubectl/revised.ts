// Commands and flags are declared as the newest kubectl has them, with what an earlier one has in their place.
import type { Difference, Release } from '../../releases/index.ts';
import type { Command } from '../command-line/command.ts';
import type { Flags } from '../command-line/flags.ts';

const EARLIER = Symbol('earlier');

interface Revised<T> {
  [EARLIER]?: { difference: Difference; before: Partial<T> | undefined };
}

/** A flag or a command that a difference brought. With `before`, it was there already, with those parts otherwise. */
export function since<T extends object>(difference: Difference, now: T, before?: Partial<NoInfer<T>>): T {
  return { ...now, [EARLIER]: { difference, before } };
}

function asOf<T extends object>(release: Release, declared: T & Revised<T>): T[] {
  const earlier = declared[EARLIER];
  if (!earlier || release.has(earlier.difference)) return [declared];
  return earlier.before ? [{ ...declared, ...earlier.before }] : [];
}

export function flagsIn(release: Release, flags: Flags = {}): Flags {
  const entries = Object.entries(flags);
  return Object.fromEntries(entries.flatMap(([key, flag]) => asOf(release, flag).map((each) => [key, each])));
}

export function commandIn<Session, Access>(
  release: Release,
  command: Command<Session, Access>,
): Command<Session, Access> {
  const subcommands = command.subcommands?.flatMap((each) => asOf(release, each));
  return {
    ...command,
    flags: command.flags && flagsIn(release, command.flags),
    persistentFlags: command.persistentFlags && flagsIn(release, command.persistentFlags),
    subcommands: subcommands?.map((each) => commandIn(release, each)),
  };
}
