import { NotSimulated } from '../../base/not-simulated.ts';
import { type Options, parseOptions, UsageError } from '../../shell/options.ts';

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

function firstUndeclared(args: readonly string[], declared: readonly string[]): string | undefined {
  let isValue = false;
  for (const arg of args) {
    const names: string[] = isValue
      ? []
      : (/^--([^=]+)/.exec(arg)?.slice(1) ?? (arg[0] === '-' ? [...arg.slice(1)] : []));
    if (arg === '--' && !isValue) return undefined;
    isValue = false;
    for (const [index, name] of names.entries()) {
      const entry = declared.find((each) => each.replace('=', '').split('|').includes(name));
      if (!entry) return name;
      if (!entry.endsWith('=')) continue;
      isValue = index === names.length - 1 && !arg.includes('=');
      break;
    }
  }
  return undefined;
}

/** Tells an option that the trainer lacks from one that the real program lacks too. */
export function parseFlags(program: string, args: readonly string[], { simulated, lacking, unknown }: Flags): Options {
  const declared = simulated.split(/\s+/);
  const stray = firstUndeclared(args, declared);
  if (stray === undefined) return parseOptions(args, declared.join(' '));
  if (!isListed(lacking, stray)) throw unknown(shown(stray));
  const offered = declared.map((entry) => shown(entry.split(/[|=]/)[0] ?? ''));
  throw new NotSimulated(`${program} ${shown(stray)}`, `there are ${offered.join(' ')}`);
}

/** How the C library's getopt words it. */
export function getoptError(option: string, status = 1): UsageError {
  const text = option.startsWith('--') ? `unrecognized option '${option}'` : `invalid option -- '${option.slice(1)}'`;
  return new UsageError(text, status);
}
