import { groupedBy } from '../../base/groups.ts';
import { compareText } from '../../base/text.ts';
import { type AnyCommand, flagsOf, type NamedFlag, pathName } from './command.ts';
import { defaultText } from './flags.ts';

export function visibleFlags(path: readonly AnyCommand[]): NamedFlag[] {
  return flagsOf(path)
    .filter(({ hidden, deprecated }) => !hidden && !deprecated)
    .sort((a, b) => compareText(a.name, b.name));
}

/** A heading with its lines, or nothing where there are none. */
export function section(heading: string, lines: readonly string[], separator = '\n'): string[] {
  return lines.length > 0 ? [`${heading}:\n${lines.join(separator)}`] : [];
}

export function introduction({ summary, description, aliases, name, examples }: AnyCommand): string[] {
  const shown = (examples ?? []).map(([purpose, line]) => `  # ${purpose}\n  ${line}`);
  return [
    `${summary}.`,
    ...(description ? [description] : []),
    ...section('Aliases', aliases ? [[name, ...aliases].join(', ')] : []),
    ...section('Examples', shown, '\n  \n'),
  ];
}

export function subcommandSections({ subcommands = [] }: AnyCommand): string[] {
  const visible = subcommands.filter(({ hidden }) => !hidden);
  const width = Math.max(...visible.map(({ name }) => name.length)) + 3;
  const lineOf = ({ name, summary }: AnyCommand): string => `  ${name.padEnd(width)}${summary}`;
  return [...groupedBy(visible, ({ group }) => group)].flatMap(([heading = 'Available Commands', commands]) =>
    section(heading, commands.map(lineOf)),
  );
}

export function usageLine(path: readonly AnyCommand[]): string {
  const command = path.at(-1);
  const operands = command?.usage ?? (command?.subcommands ? 'COMMAND' : '');
  return `${pathName(path)} ${operands}`.trimEnd();
}

function flagLines(flags: readonly NamedFlag[]): string[] {
  const spell = ({ short, name, type }: NamedFlag): string =>
    `  ${short ? `-${short},` : '   '} --${name}${type === 'bool' ? '' : ` ${type}`}`;
  const width = Math.max(...flags.map((each) => spell(each).length)) + 3;
  return flags.map((each) => {
    const isZero = ['', '0', '0s', '[]', 'false'].includes(defaultText(each));
    return `${spell(each).padEnd(width)}${each.description}${isZero ? '' : ` (default ${defaultText(each)})`}`;
  });
}

/** Help in cobra's own layout, which helm and kubeadm use. */
export function cobraHelp(path: readonly AnyCommand[]): string {
  const flags = visibleFlags(path);
  const parts = [
    ...path.slice(-1).flatMap(introduction),
    ...section('Usage', [`  ${usageLine(path)} [flags]`]),
    ...path.slice(-1).flatMap(subcommandSections),
    ...section('Flags', flagLines(flags.filter(({ owner }) => owner === path.at(-1)))),
    ...section('Global Flags', flagLines(flags.filter(({ owner }) => owner !== path.at(-1)))),
  ];
  return `${parts.join('\n\n')}\n`;
}
