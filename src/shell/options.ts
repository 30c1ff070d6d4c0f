/** A command line split as GNU tools do it. */
export interface Options {
  readonly operands: string[];
  /** Whether any of these was given. Each goes by the first name that it was declared with. */
  has(...names: string[]): boolean;
  value(name: string): string | undefined;
  values(name: string): string[];
  /** Every option with its value, as they were given. */
  readonly inOrder: readonly (readonly [name: string, value: string])[];
}

/** A command line that a tool refuses. The shell prints it under the tool's name. */
export class UsageError extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

export class UnknownOption extends UsageError {
  /** With its dashes. */
  readonly spelling: string;
  /** The options that there are, for a message. */
  readonly known: string;

  constructor(spelling: string, known: string) {
    super(`the option ${spelling} is unknown or not simulated; there are ${known}`);
    this.spelling = spelling;
    this.known = known;
  }
}

/**
 * @param declared Options apart by spaces, each as its names joined by `|`, with `=` after one that takes a value:
 *   `n|lines= q|quiet`. After one whose value is optional, and so must be joined to it, stands `?`.
 * @param stopAtOperand For a tool that runs another, whose options are not its own.
 */
export function parseOptions(args: readonly string[], declared: string, stopAtOperand = false): Options {
  const known = declared
    .split(' ')
    .map((entry) => ({ names: entry.replace(/[=?]$/, '').split('|'), valueMark: /[=?]$/.exec(entry)?.[0] }));
  const inOrder: [string, string][] = [];
  const values = (name: string): string[] => inOrder.filter(([key]) => key === name).map(([, value]) => value);
  const operands: string[] = [];
  const rest = [...args].reverse();

  /** Returns whether the option took `attached` as its value. */
  function take(name: string, shown: string, attached: string | undefined): boolean {
    const option = known.find(({ names }) => names.includes(name));
    const [key] = option?.names ?? [];
    if (!option || key === undefined) throw new UnknownOption(shown, describe(known));
    const value = option.valueMark === '=' ? (attached ?? rest.pop()) : (option.valueMark && attached) || '';
    if (value === undefined) throw new UsageError(`option requires an argument -- '${name}'`);
    inOrder.push([key, value]);
    return option.valueMark !== undefined;
  }

  for (let arg = rest.pop(); arg !== undefined; arg = rest.pop()) {
    const long = /^--([^=]+)(?:=(.*))?$/s.exec(arg);
    if (arg === '--') operands.push(...rest.splice(0).reverse());
    else if (long) take(long[1] ?? '', `--${long[1]}`, long[2]);
    else if (/^-./.test(arg))
      [...arg.slice(1)].some((letter, index, letters) =>
        take(letter, `-${letter}`, letters.slice(index + 1).join('') || undefined),
      );
    else operands.push(arg, ...(stopAtOperand ? rest.splice(0).reverse() : []));
  }
  return {
    operands,
    inOrder,
    has: (...names) => inOrder.some(([key]) => names.includes(key)),
    value: (name) => values(name).at(-1),
    values,
  };
}

function describe(known: readonly { names: string[] }[]): string {
  return known
    .map(({ names: [name = ''] }) => (name.length > 1 ? `--${name}` : `-${name}`))
    .join(' ')
    .replace(/^-$/, 'none');
}
