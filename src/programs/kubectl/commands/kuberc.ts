import { goQuote } from '../../../base/go-format.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { cut } from '../../../base/text.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { checkRules, KubectlError } from '../errors.ts';
import { PRINT_FLAGS } from '../flags.ts';
import { locatePreferences, NO_PREFERENCES, readPreferences } from '../kuberc/preferences.ts';
import type { OptionDefaults, Preferences } from '../kuberc/schema.ts';
import { printerFor } from '../output.ts';
import { defineCommand, type Session } from '../session.ts';

const NO_PLUGINS = 'use a token or a client certificate';
const RECOMMENDED = [
  { command: 'apply', options: [{ name: 'server-side', default: 'true' }] },
  { command: 'delete', options: [{ name: 'interactive', default: 'true' }] },
];

const SET_FLAGS = {
  section: flag.string('What to set: defaults or aliases.', { required: true, values: ['defaults', 'aliases'] }),
  command: flag.string('The command, such as get or "set env".'),
  name: flag.string('The name of the alias.'),
  option: flag.stringArray('A default, as FLAG=VALUE. May be repeated.'),
  prependarg: flag.stringArray("A word to put before the alias's own. May be repeated."),
  appendarg: flag.stringArray("A word to put after the alias's own. May be repeated."),
  overwrite: flag.bool('Allow an entry that is there to be changed.'),
  policy: flag.notSimulated('string', NO_PLUGINS),
  allowlistEntry: flag.notSimulated('stringArray', NO_PLUGINS),
};

type SetFlags = FlagValues<typeof SET_FLAGS>;

function placeOf({ io, release, globals }: Session): { path: string; isNamed: boolean } {
  const place = locatePreferences(io, release, globals.kuberc);
  if (!place) throw new KubectlError('KUBERC is disabled via KUBERC=off environment variable');
  return place;
}

function save({ io }: Session, path: string, preferences: Preferences): void {
  io.files.write(path, toYaml(preferences), { parents: true });
  io.out(`Updated ${path}\n`);
}

function validate({ section, name, command, prependarg, appendarg }: SetFlags): void {
  if (section === 'credentialplugin') throw new NotSimulated('credential plugins', NO_PLUGINS);
  const isAlias = section === 'aliases';
  checkRules([
    [
      !isAlias && section !== 'defaults',
      `--section must be "defaults", "aliases", or "credentialplugin", got: ${section}`,
    ],
    [isAlias && !name, '--name is required when --section=aliases'],
    [!isAlias && name, '--name should not be specified when --section=defaults'],
    [
      !isAlias && prependarg.length + appendarg.length > 0,
      '--prependarg and --appendarg are only valid for --section=aliases',
    ],
    [!command, '--command is required when --section=aliases or --section=defaults'],
  ]);
}

function optionsOf({ option }: SetFlags): OptionDefaults {
  if (option.length === 0) return undefined;
  return option.map((pair) => {
    const [name, value] = cut(pair, '=');
    if (value === undefined) throw new KubectlError(`invalid option format ${goQuote(pair)}, expected flag=value`);
    return { name: name.replace(/^-+/, ''), default: value };
  });
}

function replacing<T>(entries: readonly T[] | null | undefined, old: T | undefined, entry: T): T[] {
  return old && entries ? entries.map((each) => (each === old ? entry : each)) : [...(entries ?? []), entry];
}

function withDefaults(preferences: Preferences, flags: SetFlags): Preferences {
  const { command } = flags;
  const old = preferences.defaults?.find((each) => each.command === command);
  if (old && !flags.overwrite) {
    throw new KubectlError(`defaults for command ${goQuote(command)} already exist, use --overwrite to replace`);
  }
  const entry = { command, options: optionsOf(flags) ?? old?.options ?? null };
  return { ...preferences, defaults: replacing(preferences.defaults, old, entry) };
}

function withAlias(preferences: Preferences, flags: SetFlags): Preferences {
  const { name, command, prependarg, appendarg } = flags;
  const old = preferences.aliases?.find((each) => each.name === name);
  if (old && !flags.overwrite)
    throw new KubectlError(`alias ${goQuote(name)} already exists, use --overwrite to replace`);
  const entry = {
    name,
    command,
    options: optionsOf(flags) ?? old?.options,
    prependArgs: prependarg.length > 0 ? [...prependarg] : old?.prependArgs,
    appendArgs: appendarg.length > 0 ? [...appendarg] : old?.appendArgs,
  };
  return { ...preferences, aliases: replacing(preferences.aliases, old, entry) };
}

const set = defineCommand({
  name: 'set',
  summary: "Add an alias, or defaults for a command's flags",
  usage: '--section (defaults|aliases) --command COMMAND',
  examples: [
    ['Make every get wide', 'kubectl kuberc set --section defaults --command get --option output=wide'],
    ['Make gp list Pods', 'kubectl kuberc set --section aliases --name gp --command get --prependarg pods'],
  ],
  flags: SET_FLAGS,
  async run(session, { flags }): Promise<void> {
    const { path } = placeOf(session);
    validate(flags);
    const before = session.files.stat(path) ? await readPreferences(session.io, path) : NO_PREFERENCES;
    save(session, path, (flags.section === 'aliases' ? withAlias : withDefaults)(before, flags));
  },
});

const view = defineCommand({
  name: 'view',
  summary: 'Print the kuberc file',
  flags: { ...PRINT_FLAGS, output: { ...PRINT_FLAGS.output, default: 'yaml' } },
  async run(session, { flags }): Promise<void> {
    const { io } = session;
    const { path, isNamed } = placeOf(session);
    if (io.files.stat(path)) {
      const preferences = await readPreferences(io, path);
      const { aliases, defaults } = preferences;
      return io.out(printerFor(session, flags)({ ...preferences, aliases: aliases ?? [], defaults: defaults ?? [] }));
    }
    if (isNamed) throw new KubectlError(`kuberc file not found at ${path}`);
    io.out(`kuberc file not found at ${path}\n`);
    const answer = await io.stdin.readLine(
      'Would you like to generate a default kuberc file with recommended options? (y/N): ',
    );
    if (answer?.trim().toLowerCase() === 'y') save(session, path, { ...NO_PREFERENCES, defaults: RECOMMENDED });
  },
});

export const kuberc = defineCommand({
  name: 'kuberc',
  summary: 'Keep aliases for commands, and defaults for their flags',
  subcommands: [set, view],
});
