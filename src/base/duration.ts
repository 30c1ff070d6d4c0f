import { DAY, HOUR, MINUTE, SECOND, YEAR } from './clock.ts';

const UNITS = new Map([
  ['ns', 1e-6],
  ['us', 1e-3],
  ['µs', 1e-3],
  ['ms', 1],
  ['s', SECOND],
  ['m', MINUTE],
  ['h', HOUR],
]);
/** Go counts a duration in nanoseconds, in 64 bits: about 292 years. */
const LONGEST = 2 ** 63 / 1e6;
const TERM = /(\d+\.?\d*|\.\d+)([^\d.]*)/y;

/** Milliseconds, or Go's message for why the text is no duration. */
function read(text: string): number | string {
  const invalid = `time: invalid duration ${JSON.stringify(text)}`;
  let rest = text.replace(/^[-+]/, '');
  if (rest === '0') return 0;
  let total = 0;
  do {
    TERM.lastIndex = 0;
    const [term, amount, unit = ''] = TERM.exec(rest) ?? [];
    if (term === undefined) return invalid;
    if (unit === '') return `time: missing unit in duration ${JSON.stringify(text)}`;
    const size = UNITS.get(unit);
    if (size === undefined) return `time: unknown unit ${JSON.stringify(unit)} in duration ${JSON.stringify(text)}`;
    total += Number(amount) * size;
    rest = rest.slice(term.length);
  } while (rest !== '');
  if (total >= LONGEST) return invalid;
  return text.startsWith('-') ? -total : total;
}

/** Reads Go's form, such as `1m30s`, into milliseconds. */
export function parseDuration(text: string): number | undefined {
  const result = read(text);
  return typeof result === 'number' ? result : undefined;
}

/** Why `parseDuration` refuses a text, in Go's words. */
export function durationProblem(text: string): string | undefined {
  const result = read(text);
  return typeof result === 'string' ? result : undefined;
}

/** Go's form, such as `1h0m30s` or `250ms`. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0) return `-${formatDuration(-milliseconds)}`;
  if (milliseconds > 0 && milliseconds < SECOND) return `${milliseconds}ms`;
  const hours = milliseconds >= HOUR ? `${Math.floor(milliseconds / HOUR)}h` : '';
  const minutes = milliseconds >= MINUTE ? `${Math.floor((milliseconds % HOUR) / MINUTE)}m` : '';
  return `${hours}${minutes}${(milliseconds % MINUTE) / SECOND}s`;
}

const AGE_UNITS = { s: SECOND, m: MINUTE, h: HOUR, d: DAY, y: YEAR };

type AgeUnit = keyof typeof AGE_UNITS;

/** The older something is, the coarser the units in which kubectl tells its age. */
const AGE_FORMS: readonly { below: number; major: AgeUnit; minor?: AgeUnit }[] = [
  { below: 2 * MINUTE, major: 's' },
  { below: 10 * MINUTE, major: 'm', minor: 's' },
  { below: 3 * HOUR, major: 'm' },
  { below: 8 * HOUR, major: 'h', minor: 'm' },
  { below: 2 * DAY, major: 'h' },
  { below: 8 * DAY, major: 'd', minor: 'h' },
  { below: 2 * YEAR, major: 'd' },
  { below: 8 * YEAR, major: 'y', minor: 'd' },
];

/** As in kubectl's AGE column: `45s`, `3m20s`, `2d4h`. */
export function humanAge(milliseconds: number): string {
  if (milliseconds <= -2 * SECOND) return '<invalid>';
  const age = Math.max(milliseconds, 0);
  const { major = 'y', minor } = AGE_FORMS.find(({ below }) => age < below) ?? {};
  const remainder = minor ? Math.floor((age % AGE_UNITS[major]) / AGE_UNITS[minor]) : 0;
  return `${Math.floor(age / AGE_UNITS[major])}${major}${remainder > 0 ? `${remainder}${minor}` : ''}`;
}
