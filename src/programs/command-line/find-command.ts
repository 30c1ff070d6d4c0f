import { distance } from 'fastest-levenshtein';
import { goQuote } from '../../base/go-format.ts';
import { type AnyCommand, type Command, CommandLineError, flagSpelled, pathName } from './command.ts';

export interface FoundCommand<Run, Look> {
  command: Command<Run, Look>;
  /** From the root to the command. */
  path: Command<Run, Look>[];
  /** The words without the commands' names. */
  words: string[];
}

/** Where the first word is that can name a subcommand. A flag that is unknown so far is taken to have a value. */
export function firstOperand(path: readonly AnyCommand[], words: readonly string[]): number | undefined {
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    if (word === '--') return undefined;
    if (word !== '' && !word.startsWith('-')) return index;
    if (word.includes('=') || !(word.startsWith('--') || word.length === 2)) continue;
    const known = flagSpelled(path, word);
    // cobra adds --help only once it has found the command.
    if (known?.bare === undefined || known.key === 'help') index++;
  }
  return undefined;
}

export function findCommand<Run, Look>(root: Command<Run, Look>, args: readonly string[]): FoundCommand<Run, Look> {
  const path = [root];
  const words = [...args];
  let command = root;
  while (command.subcommands) {
    const index = firstOperand(path, words);
    if (index === undefined) break;
    const word = words[index] ?? '';
    const next = command.subcommands.find(({ name, aliases }) => name === word || aliases?.includes(word));
    if (!next) break;
    words.splice(index, 1);
    path.push(next);
    command = next;
  }
  return { command, path, words };
}

function suggestionsFor(parent: AnyCommand, typed: string): string[] {
  const lower = typed.toLowerCase();
  return (parent.subcommands ?? [])
    .filter(({ hidden }) => !hidden)
    .filter(
      ({ name, suggestFor }) => distance(lower, name) <= 2 || name.startsWith(lower) || suggestFor?.includes(lower),
    )
    .map(({ name }) => name);
}

export function unknownCommand(path: readonly AnyCommand[], typed: string): CommandLineError {
  const parent = path.at(-1);
  const suggestions = parent ? suggestionsFor(parent, typed) : [];
  const hint = suggestions.length > 0 ? `\n\nDid you mean this?\n\t${suggestions.join('\n\t')}\n` : '';
  return new CommandLineError('command', `unknown command ${goQuote(typed)} for "${pathName(path)}"${hint}`, path);
}
