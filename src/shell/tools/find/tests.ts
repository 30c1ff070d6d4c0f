// The parts of find's expression that ask something about a file.

import { DAY, MINUTE } from '../../../base/clock.ts';
import { accountName } from '../../accounts.ts';
import type { FileStat } from '../../files.ts';
import { patternRegex } from '../../interpreter/patterns.ts';
import { UsageError } from '../../options.ts';
import type { Invocation } from '../../program.ts';

const SIZE_UNITS: Readonly<Record<string, number>> = { '': 512, b: 512, c: 1, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };

export interface Found {
  path: string;
  name: string;
  /** `f`, `d` or `l`. */
  type: string;
  stat: FileStat;
  isPruned: boolean;
}

type Test = (found: Found) => boolean;

function named(part: 'name' | 'path', pattern: string, io: Invocation, ignoresCase = false): Test {
  const folded = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  const matcher = patternRegex(folded(pattern), io.work);
  return (found) => matcher.test(folded(found[part]));
}

/** `+N` is more than N, and `-N` less. */
function counted(option: string, text: string, measure: (found: Found) => number): Test {
  const [, sign, digits] = /^([-+]?)(\d+)$/.exec(text) ?? [];
  if (!digits) throw new UsageError(`invalid argument \`${text}' to \`${option}'`);
  return (found) => Math.sign(measure(found) - Number(digits)) === (sign ? Number(`${sign}1`) : 0);
}

function permitted(text: string): Test {
  const [, sign, digits] = /^([-/]?)([0-7]+)$/.exec(text) ?? [];
  if (!digits) throw new UsageError(`the mode ‘${text}’ is wrong or not simulated; give it in octal`);
  const bits = Number.parseInt(digits, 8);
  if (sign === '/') return ({ stat }) => (stat.mode & bits) !== 0;
  return ({ stat }) => (stat.mode & (sign ? bits : 0o7777)) === bits;
}

/** By the word that names it, each test that takes a value. */
export const VALUED_TESTS = new Map<string, (value: string, io: Invocation) => Test>([
  ['-name', (pattern, io) => named('name', pattern, io)],
  ['-iname', (pattern, io) => named('name', pattern, io, true)],
  ['-path', (pattern, io) => named('path', pattern, io)],
  ['-wholename', (pattern, io) => named('path', pattern, io)],
  ['-ipath', (pattern, io) => named('path', pattern, io, true)],
  ['-perm', permitted],
  [
    '-user',
    (user, io) => (found) => [accountName(io.files, 'passwd', found.stat.uid), `${found.stat.uid}`].includes(user),
  ],
  ['-mtime', (days, io) => counted('-mtime', days, ({ stat }) => Math.floor((io.now() - stat.modified) / DAY))],
  [
    '-mmin',
    (minutes, io) => {
      const round = minutes.startsWith('-') ? Math.floor : Math.ceil;
      return counted('-mmin', minutes, ({ stat }) => round((io.now() - stat.modified) / MINUTE));
    },
  ],
  [
    '-type',
    (types) => {
      if (!/^[bcdpfls](,[bcdpfls])*$/.test(types))
        throw new UsageError(`Unknown argument to -type: ${types.charAt(0)}`);
      return ({ type }) => types.includes(type);
    },
  ],
  [
    '-size',
    (size) => {
      const [amount = '', unit = ''] = size.split(/(?=[bckMG]$)/);
      return counted('-size', amount, ({ stat }) => Math.ceil(stat.size / (SIZE_UNITS[unit] ?? 1)));
    },
  ],
  [
    '-newer',
    (path, io) => {
      const other = io.files.stat(path);
      if (!other) throw new UsageError(`‘${path}’: No such file or directory`);
      return ({ stat }) => stat.modified > other.modified;
    },
  ],
]);

export const PLAIN_TESTS = new Map<string, (found: Found, io: Invocation) => boolean>([
  ['-true', () => true],
  ['-false', () => false],
  // There is one file system, so the options that stay on it change nothing.
  ['-xdev', () => true],
  ['-mount', () => true],
  ['-readable', ({ path }, io) => io.files.allows(path, 'read')],
  ['-writable', ({ path }, io) => io.files.allows(path, 'write')],
  ['-executable', ({ path }, io) => io.files.allows(path, 'execute')],
  [
    '-empty',
    ({ path, type, stat }, { files }) =>
      type === 'd' ? files.allows(path, 'read') && files.list(path).length === 0 : stat.size === 0,
  ],
]);
