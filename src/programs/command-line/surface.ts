import { NotSimulated } from '../../base/not-simulated.ts';
import { type AnyCommand, pathName } from './command.ts';

/**
 * What the real program has: by the words of each command (`token create`, or none for the root), the names and
 * shorthands of its flags, apart by spaces. It tells what the trainer lacks from what was mistyped.
 */
export type Surface = Readonly<Record<string, string>>;

const wordsOf = (path: readonly AnyCommand[]): string[] => path.slice(1).map(({ name }) => name);

export function refuseLackingCommand(real: Surface, path: readonly AnyCommand[], word: string): void {
  if (word === '' || !Object.hasOwn(real, [...wordsOf(path), word].join(' '))) return;
  throw new NotSimulated(`${pathName(path)} ${word}`, `\`${pathName(path)} --help\` lists what is`);
}

/** @param spelling With its dashes. */
export function refuseLackingFlag(real: Surface, path: readonly AnyCommand[], spelling: string): void {
  const names = path.flatMap((_, index) => real[wordsOf(path.slice(0, index + 1)).join(' ')]?.split(' ') ?? []);
  if (!names.includes(spelling.replace(/^-+/, ''))) return;
  throw new NotSimulated(`${pathName(path)} ${spelling}`, `\`${pathName(path)} --help\` lists what is`);
}
