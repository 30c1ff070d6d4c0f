import { NotSimulated } from '../../base/not-simulated.ts';
import { type Options, parseOptions, UnknownOption, UsageError } from '../../shell/options.ts';

/** The options of one make of a program. */
export interface Flags {
  /** As `parseOptions` takes them. */
  simulated: string;
  /** The names of the real program's other options. One that ends in `*` stands for all that begin so. */
  lacking: string;
  /** What the real program says of an option that it does not have. */
  unknown(option: string): UsageError;
}

const shown = (name: string): string => (name.length > 1 ? `--${name}` : `-${name}`);

export function isListed(list: string, name: string): boolean {
  return list
    .split(/\s+/)
    .some((entry) => (entry.endsWith('*') ? name.startsWith(entry.slice(0, -1)) : entry === name));
}

/** Tells an option that the trainer lacks from one that the real program lacks too. */
export function parseFlags(program: string, args: readonly string[], { simulated, lacking, unknown }: Flags): Options {
  try {
    return parseOptions(args, simulated.replace(/\s+/g, ' '));
  } catch (error) {
    if (!(error instanceof UnknownOption)) throw error;
    const stray = error.spelling.replace(/^--?(?=.)/s, '');
    if (!isListed(lacking, stray)) throw unknown(shown(stray));
    throw new NotSimulated(`${program} ${shown(stray)}`, `there are ${error.known}`);
  }
}

/** How the C library's getopt words it. */
export function getoptError(option: string, status = 1): UsageError {
  const text = option.startsWith('--') ? `unrecognized option '${option}'` : `invalid option -- '${option.slice(1)}'`;
  return new UsageError(text, status);
}
