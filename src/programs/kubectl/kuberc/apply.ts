import { goQuote } from '../../../base/go-format.ts';
import { messageOf } from '../../../base/text.ts';
import type { Release } from '../../../releases/index.ts';
import type { Invocation } from '../../../shell/program.ts';
import { flagsOf, pathName } from '../../command-line/command.ts';
import { findCommand } from '../../command-line/find-command.ts';
import { parseFlags } from '../../command-line/parse-flags.ts';
import { PlainError } from '../errors.ts';
import type { KubectlCommand } from '../session.ts';
import { locatePreferences, readPreferences } from './preferences.ts';
import type { OptionDefaults, Preferences } from './schema.ts';

const refusal = (message: string): Error => new PlainError(`error occurred while applying preferences ${message}`);

/** The words that `--` leaves to kubectl, and the others with the `--`. */
function splitAtDashes(args: readonly string[]): [own: readonly string[], passedOn: readonly string[]] {
  const index = args.includes('--') ? args.indexOf('--') : args.length;
  return [args.slice(0, index), args.slice(index)];
}

/** The flag is needed before the line can be parsed. */
function kubercFlag(args: readonly string[]): string {
  const [own] = splitAtDashes(args);
  const index = own.findIndex((word) => /^--kuberc(=|$)/.test(word));
  return index < 0 ? '' : (own[index]?.split('=')[1] ?? own[index + 1] ?? '');
}

/** A fault in the usual file only brings a warning. */
async function loadPreferences(io: Invocation, release: Release): Promise<Preferences | undefined> {
  const place = locatePreferences(io, release, kubercFlag(io.args));
  if (!place || (!place.isNamed && !io.files.stat(place.path))) return undefined;
  return readPreferences(io, place.path).catch((error: unknown) => {
    if (place.isNamed) throw refusal(`kuberc error kuberc: ${messageOf(error)}`);
    io.err(`kuberc: no preferences loaded from ${place.path}: ${messageOf(error)}\n`);
    return undefined;
  });
}

/** Adds the options that the line does not give itself. */
function withOptions(root: KubectlCommand, args: readonly string[], options: OptionDefaults): readonly string[] {
  const { path, words } = findCommand(root, args);
  const { used } = parseFlags(path, words);
  const unknown = options?.find(({ name }) => !flagsOf(path).some((flag) => flag.name === name));
  if (unknown) throw refusal(`invalid flag ${unknown.name} for command ${pathName(path.slice(1))}`);
  const missing = options?.filter(({ name }) => !used.some((flag) => flag.name === name)) ?? [];
  const [own, passedOn] = splitAtDashes(args);
  return [...own, ...missing.map((option) => `--${option.name}=${option.default}`), ...passedOn];
}

/** The command line as the user's aliases and defaults make it. An alias takes no command's defaults. */
export async function withPreferences(
  root: KubectlCommand,
  io: Invocation,
  release: Release,
): Promise<readonly string[]> {
  const { args } = io;
  const preferences = await loadPreferences(io, release);
  if (!preferences) return args;
  const commandOf = (words: readonly string[]): KubectlCommand => findCommand(root, words).command;
  const command = commandOf(args);
  const index = args.findIndex((word) => !word.startsWith('-'));
  const alias = command === root && preferences.aliases?.find(({ name }) => name === args[index]);
  if (!alias) {
    const defaults = preferences.defaults?.filter((each) => commandOf(each.command.split(' ')) === command);
    const options = defaults?.flatMap((each) => each.options ?? []);
    return withOptions(root, args, options);
  }
  const target = alias.command.split(' ');
  if (commandOf(target) === root) {
    throw refusal(
      `command ${goQuote(alias.command)} not found to set alias ${goQuote(alias.name)}: [${alias.command}]`,
    );
  }
  const expanded = args.toSpliced(index, 1, ...target, ...(alias.prependArgs ?? []));
  return withOptions(root, [...expanded, ...(alias.appendArgs ?? [])], alias.options);
}
