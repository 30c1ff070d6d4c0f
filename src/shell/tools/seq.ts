import { CONVERSION, conversionOf, convertFloat } from '../conversions.ts';
import { UsageError } from '../options.ts';
import { defineTool, misuse } from './tool.ts';

const decimalsOf = (text: string): number => Math.min(/\.(\d*)/.exec(text)?.[1]?.length ?? 0, 20);

function formatter(format: string): (value: number) => string {
  const letters = [...format.matchAll(CONVERSION)].map((match) => match[4]).filter((letter) => letter !== '%');
  if (letters.length !== 1)
    throw new UsageError(`format ‘${format}’ has ${letters.length ? 'too many % directives' : 'no % directive'}`);
  if (!/[efg]/i.test(letters[0] ?? '')) throw new UsageError(`format ‘${format}’ has unknown %${letters[0]} directive`);
  return (value) =>
    format.replace(CONVERSION, (...match: string[]) =>
      match[4] === '%'
        ? '%'
        : convertFloat(
            conversionOf(match, () => 0),
            value,
          ),
    );
}

export const seq = defineTool('seq', {
  options: 's|separator= w|equal-width f|format=',
  stopAtOperand: true,
  // A negative number is no option.
  respell: (args) => {
    const at = args.findIndex((arg, index) => /^-?[\d.]/.test(arg) && !/^-w?[sf]$/.test(args[index - 1] ?? ''));
    return at < 0 || args.includes('--') ? [...args] : args.toSpliced(at, 0, '--');
  },
  async run({ options, io, output }): Promise<void> {
    const { operands } = options;
    if (operands.length === 0) throw misuse('seq', 'missing operand');
    if (operands.length > 3) throw misuse('seq', `extra operand ‘${operands[3]}’`);
    const wrong = operands.find((text) => text === '' || Number.isNaN(Number(text)));
    if (wrong !== undefined) throw misuse('seq', `invalid floating point argument: ‘${wrong}’`);
    const [firstText = '1', stepText = '1'] = operands.slice(0, -1);
    const [first, step, last] = [Number(firstText), Number(stepText), Number(operands.at(-1))];
    if (step === 0) throw misuse('seq', `invalid Zero increment value: ‘${stepText}’`);
    const decimals = Math.max(decimalsOf(firstText), decimalsOf(stepText));
    const widths = [first, last].map((value) => value.toFixed(decimals).length);
    const width = Math.max(...widths, firstText.length, operands.at(-1)?.length ?? 0);
    const format = options.value('f') ?? (options.has('w') ? `%0${width}.${decimals}f` : undefined);
    const write = format === undefined ? (value: number): string => value.toFixed(decimals) : formatter(format);
    const separator = options.value('s') ?? '\n';
    const count = Math.floor((last - first) / step + 1e-9) + 1;
    for (let index = 0; index < count; index++) {
      io.work.spend(format === undefined ? 4 : 40);
      output.write(write(first + index * step) + (index < count - 1 ? separator : '\n'));
      if (io.work.isPauseDue()) await output.pause();
    }
  },
});
