import { NotSimulated } from '../../base/not-simulated.ts';
import { type Options, parseOptions, UnknownOption, UsageError } from '../../shell/options.ts';
import type { Invocation } from '../../shell/program.ts';

export interface OptionList {
  /** As `parseOptions` takes them. */
  simulated: string;
  /** The real program's other options: names without dashes, apart by white space. */
  lacking: string;
  /** For a program that runs another, whose options are not its own. */
  stopAtOperand?: boolean;
}

/** A real option that the trainer lacks says so, and only one that the real program lacks too is the user's mistake. */
export function readOptions(
  { name, args }: Pick<Invocation, 'name' | 'args'>,
  { simulated, lacking, stopAtOperand }: OptionList,
): Options {
  try {
    return parseOptions(args, simulated, stopAtOperand);
  } catch (error) {
    if (!(error instanceof UnknownOption)) throw error;
    const { spelling, known } = error;
    const option = spelling.replace(/^-+/, '');
    const real = [...lacking.split(/\s+/), 'h', 'help', 'version'];
    if (real.includes(option)) throw new NotSimulated(`${name} ${spelling}`, `there are ${known}`);
    throw new UsageError(option.length > 1 ? `unrecognized option '${spelling}'` : `invalid option -- '${option}'`);
  }
}
