import { NotSimulated } from '../../../base/not-simulated.ts';
import { type Daemon, flagValue, type Started } from './daemon.ts';
import { pi } from './pi.ts';
import { serveFolder } from './web-servers.ts';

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
