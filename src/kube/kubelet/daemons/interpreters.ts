import { NotSimulated } from '../../../base/not-simulated.ts';
import { type Daemon, flagValue, type Started } from './daemon.ts';
import { serveFolder } from './web-servers.ts';

const GUARD_DIGITS = 10;

function arctanOfInverse(x: bigint, one: bigint): bigint {
  let sum = 0n;
  for (let power = one / x, index = 0n; power > 0n; power /= x * x, index++) {
    sum += ((index % 2n === 0n ? 1n : -1n) * power) / (2n * index + 1n);
  }
  return sum;
}

/** Pi to a number of significant digits, by Machin's formula. */
function pi(digits: number): string {
  const guard = 10n ** BigInt(GUARD_DIGITS);
  const one = 10n ** BigInt(digits - 1) * guard;
  const scaled = 16n * arctanOfInverse(5n, one) - 4n * arctanOfInverse(239n, one);
  return String((scaled + guard / 2n) / guard).replace(/^3(?=\d)/, '3.');
}

/** The output of the one-line programs that examples run: printing a text, and Perl's digits of pi. */
function outputOf(program: string): string | undefined {
  const digits = /^print bpi\(([1-9]\d{0,3})\);?$/.exec(program)?.[1];
  if (digits) return pi(Number(digits));
  return /^(?:print|console\.log)[ (](["'])([^"'\\$]*)\1\)?;?$/.exec(program)?.[2];
}

export const interpreters: Daemon = {
  names: ['python', 'python3', 'perl', 'node'],
  ignoresSignals: () => true,
  start(process): Started {
    const { name, args } = process;
    // With no program and no input, an interpreter ends at once.
    if (args.length === 0) return 0;
    if (flagValue(args, '-m') === 'http.server') {
      const port = Number(args.find((word) => /^\d+$/.test(word)) ?? 8000);
      return serveFolder(process, port, flagValue(args, '--directory') ?? '.', 'SimpleHTTP/0.6', true);
    }
    const output = outputOf(args.at(-1)?.trim() ?? '');
    if (output === undefined) throw new NotSimulated(`${name} programs`, 'use a shell script');
    process.print(output);
    return 0;
  },
};
