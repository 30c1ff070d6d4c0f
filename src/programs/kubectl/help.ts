import type { Release } from '../../releases/index.ts';
import { type AnyCommand, type NamedFlag, pathName } from '../command-line/command.ts';
import { defaultText } from '../command-line/flags.ts';
import { introduction, section, subcommandSections, usageLine, visibleFlags } from '../command-line/help.ts';
import { GLOBAL_FLAGS } from './global-flags.ts';
import { flagsIn } from './revised.ts';

function flagText(declared: NamedFlag): string {
  const { short, name, type, description } = declared;
  const value = type === 'string' ? `'${defaultText(declared)}'` : defaultText(declared);
  return `    ${short ? `-${short}, ` : ''}--${name}=${value}:\n\t${description}`;
}

/** What `kubectl options` prints. */
export function globalFlagsHelp(release: Release): string {
  const flags = visibleFlags([{ name: 'kubectl', summary: '', flags: flagsIn(release, GLOBAL_FLAGS) }]);
  return `${section('Every command takes these options', flags.map(flagText), '\n\n')}\n`;
}

/** Help in kubectl's layout, which leaves out the global flags. */
export function kubectlHelp(path: readonly AnyCommand[]): string {
  const command = path.slice(-1);
  const own = visibleFlags(path.slice(1));
  const closing = [
    ...(path.at(-1)?.subcommands ? [`Use "${pathName(path)} <command> --help" to learn about one command.`] : []),
    'Use "kubectl options" for the options that every command takes.',
  ];
  const parts = [
    ...command.flatMap(introduction),
    ...command.flatMap(subcommandSections),
    ...section('Options', own.map(flagText), '\n\n'),
    ...section('Usage', [`  ${usageLine(path)} [options]`]),
    closing.join('\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}
