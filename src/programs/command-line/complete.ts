import type { CompletionRequest } from '../../shell/program.ts';
import { type Call, type Command, CommandLineError, flagSpelled, type NamedFlag } from './command.ts';
import { type FoundCommand, findCommand } from './find-command.ts';
import { visibleFlags } from './help.ts';
import { parseFlags } from './parse-flags.ts';

type Open<Look> = (call: Call) => Look;

function valuesOf<Run, Look>(
  { path, words }: FoundCommand<Run, Look>,
  { key, values, type }: NamedFlag,
  open: Open<Look>,
): string[] | undefined {
  if (values === 'files') return undefined;
  if (values) return [...values];
  if (type === 'bool') return ['true', 'false'];
  const call = parseFlags(path, words);
  for (const command of path.toReversed()) {
    const candidates = command.completeFlag?.(open(call), call, key);
    if (candidates) return candidates;
  }
  return undefined;
}

function candidatesFor<Run, Look>(
  found: FoundCommand<Run, Look>,
  word: string,
  open: Open<Look>,
): string[] | undefined {
  const { command, path, words } = found;
  if (words.includes('--')) return [];

  const awaiting = flagSpelled(path, words.at(-1));
  if (awaiting && awaiting.bare === undefined) return valuesOf({ ...found, words: words.slice(0, -1) }, awaiting, open);

  if (word.startsWith('-')) {
    const [spelling = '', value] = word.split('=');
    if (value === undefined)
      return visibleFlags(path).map(({ name, type, bare }) => `--${name}${bare && type !== 'bool' ? '=' : ''}`);
    const declared = flagSpelled(path, spelling);
    return declared ? valuesOf(found, declared, open)?.map((each) => `${spelling}=${each}`) : [];
  }

  const call = parseFlags(path, words);
  if (command.subcommands && call.args.length === 0) {
    return command.subcommands.filter(({ hidden }) => !hidden).map(({ name }) => name);
  }
  return command.complete?.(open(call), call, word);
}

/** What Tab offers: subcommands, flags, their values and operands. Undefined leaves it to file names. */
export function completeCommandLine<Run, Look>(
  root: Command<Run, Look>,
  { args, word }: Pick<CompletionRequest, 'args' | 'word'>,
  open: Open<Look>,
): string[] | undefined {
  try {
    return candidatesFor(findCommand(root, args), word, open);
  } catch (error) {
    if (error instanceof CommandLineError) return [];
    throw error;
  }
}
