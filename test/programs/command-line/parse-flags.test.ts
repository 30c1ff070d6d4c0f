import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CommandLineError } from '../../../src/programs/command-line/command.ts';
import { flag } from '../../../src/programs/command-line/flags.ts';
import { parseFlags } from '../../../src/programs/command-line/parse-flags.ts';

const flags = {
  namespace: flag.string('', { short: 'n' }),
  allNamespaces: flag.bool('', { short: 'A' }),
  replicas: flag.int(''),
  timeout: flag.duration(''),
  filename: flag.stringSlice('', { short: 'f' }),
  dryRun: flag.string('', { bare: 'unchanged' }),
};
const parse = (words: string[]) => parseFlags([{ name: 'tool', summary: '', flags }], words);
const SEEDED = { seed: 1, numRuns: 150 };

test('a flag means the same in every spelling and at every place', () => {
  const operands = fc.array(fc.stringMatching(/^[a-z][\w=/-]*$/), { maxLength: 4 });
  const value = fc.string({ minLength: 1 }).filter((text) => !text.startsWith('='));
  fc.assert(
    fc.property(operands, value, fc.nat(4), (args, text, place) => {
      const spellings = [
        ['-n', text],
        [`-n${text}`],
        [`-n=${text}`],
        ['--namespace', text],
        [`--namespace=${text}`],
        [`-An${text}`],
      ];
      for (const spelling of spellings) {
        expect(parse(args.toSpliced(place, 0, ...spelling))).toMatchObject({ args, flags: { namespace: text } });
      }
    }),
    SEEDED,
  );
});

test('any words are either parsed or refused as a wrong command line', () => {
  const start = fc.constantFrom('', '-', '--', '-f', '-A', '--replicas=', '--timeout=', '--__proto__', '--dry-run');
  const word = fc.tuple(start, fc.string({ maxLength: 4 })).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4 }), (words) => {
      try {
        expect(words).toEqual(expect.arrayContaining([...parse(words).args]));
      } catch (error) {
        expect(error).toBeInstanceOf(CommandLineError);
      }
    }),
    SEEDED,
  );
});

test('a flag that may stand alone takes no word after it', () => {
  expect(parse(['--dry-run', 'client'])).toMatchObject({ args: ['client'], flags: { dryRun: 'unchanged' } });
});

test('lists add up, and nothing after two dashes is a flag', () => {
  expect(parse(['-f', 'a,b', 'x', '-fc', '--', '-A'])).toMatchObject({
    args: ['x', '-A'],
    dashAt: 1,
    flags: { filename: ['a', 'b', 'c'], allNamespaces: false },
  });
});
