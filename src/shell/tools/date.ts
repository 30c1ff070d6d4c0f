import { DAY, HOUR, MINUTE, SECOND } from '../../base/clock.ts';
import { getKey } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { parseOptions, UsageError } from '../options.ts';
import type { Program } from '../program.ts';

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const UNITS = { sec: SECOND, second: SECOND, min: MINUTE, minute: MINUTE, hour: HOUR, day: DAY, week: 7 * DAY };
const NAMED_DAYS = { now: 0, today: 0, tomorrow: DAY, yesterday: -DAY };
const COMPOUNDS = {
  F: '%Y-%m-%d',
  T: '%H:%M:%S',
  X: '%T',
  R: '%H:%M',
  D: '%m/%d/%y',
  x: '%D',
  c: '%a %b %e %T %Y',
  r: '%I:%M:%S %p',
};

const ISO_FORMATS = { h: '%FT%H%:z', m: '%FT%R%:z', s: '%FT%T%:z', n: '%FT%T,%N%:z' };

const padded = (number: number, width = 2): string => String(number).padStart(width, '0');

const FIELDS: Record<string, (date: Date) => string | number | undefined> = {
  Y: (date) => date.getUTCFullYear(),
  y: (date) => padded(date.getUTCFullYear() % 100),
  m: (date) => padded(date.getUTCMonth() + 1),
  B: (date) => MONTHS[date.getUTCMonth()],
  b: (date) => MONTHS[date.getUTCMonth()]?.slice(0, 3),
  d: (date) => padded(date.getUTCDate()),
  e: (date) => String(date.getUTCDate()).padStart(2),
  j: (date) => padded(Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear())) / DAY) + 1, 3),
  A: (date) => WEEKDAYS[date.getUTCDay()],
  a: (date) => WEEKDAYS[date.getUTCDay()]?.slice(0, 3),
  u: (date) => date.getUTCDay() || 7,
  w: (date) => date.getUTCDay(),
  H: (date) => padded(date.getUTCHours()),
  I: (date) => padded(date.getUTCHours() % 12 || 12),
  p: (date) => (date.getUTCHours() < 12 ? 'AM' : 'PM'),
  M: (date) => padded(date.getUTCMinutes()),
  S: (date) => padded(date.getUTCSeconds()),
  s: (date) => Math.floor(date.getTime() / SECOND),
  N: (date) => `${padded(date.getUTCMilliseconds(), 3)}000000`,
  '3N': (date) => padded(date.getUTCMilliseconds(), 3),
  Z: () => 'UTC',
  z: () => '+0000',
  ':z': () => '+00:00',
  n: () => '\n',
  t: () => '\t',
  '%': () => '%',
};

export function formatDate(template: string, date: Date): string {
  return template.replace(/%(-?)(:z|3N|.)/g, (whole, unpadded: string, letter: string) => {
    const compound = getKey(COMPOUNDS, letter);
    if (/^[CgGhklPqUVW^_0-9]$/.test(letter)) throw new NotSimulated(`${whole} in a date's format`, 'use %F, %T or %s');
    const text = compound ? formatDate(compound, date) : String(getKey(FIELDS, letter)?.(date) ?? whole);
    return unpadded ? text.replace(/^[0 ]+(?=.)/, '') : text;
  });
}

function timeMeant(text: string, now: number): number {
  const [, amount, unit = '', ago] = /^(?:now )?([+-]? ?\d+) ?([a-z]+?)s?( ago)?$/.exec(text) ?? [];
  const length = getKey(UNITS, unit);
  if (amount && length) return now + Number(amount.replace(' ', '')) * length * (ago ? -1 : 1);
  if (/^@-?\d+$/.test(text)) return Number(text.slice(1)) * SECOND;
  const offset = getKey(NAMED_DAYS, text);
  if (offset !== undefined) return now + offset;
  // Every machine keeps UTC, whatever the zone of the computer that runs the trainer.
  const hasZone = /(Z|GMT|UTC)\b|:\d\d ?[+-]\d\d:?\d\d$/.test(text);
  return /\d{4}/.test(text) ? Date.parse(hasZone ? text : `${text.replace(/(?<=\d)T/, ' ')} UTC`) : Number.NaN;
}

/** Tells the time of the virtual clock. */
export const date: Program = {
  name: 'date',
  run({ args, env, now, out }): number {
    const iso = args.find((arg) => /^(-I|--iso-8601)/.test(arg));
    const options = parseOptions(
      args.filter((arg) => arg !== iso),
      'd|date= u|utc R|rfc-email s|set=',
    );
    const [operand] = options.operands;
    if (options.has('s')) throw new NotSimulated('setting the clock', 'use sleep to let time pass');
    if (!options.has('u') && !/^((Etc\/)?(UTC|GMT)0?)?$/.test(env.TZ ?? ''))
      throw new NotSimulated('time zones', 'every machine keeps UTC');
    if (operand && !operand.startsWith('+')) throw new UsageError(`invalid date '${operand}'`);
    const moment = new Date(timeMeant(options.value('d') ?? 'now', now()));
    if (Number.isNaN(moment.getTime())) throw new UsageError(`invalid date '${options.value('d')}'`);
    const isoTemplate = iso && (getKey(ISO_FORMATS, /(?:-I|=)(.)/.exec(iso)?.[1] ?? 'd') ?? '%F');
    const usual = options.has('R') ? '%a, %d %b %Y %T %z' : '%a %b %e %T %Z %Y';
    out(`${formatDate(operand?.slice(1) ?? isoTemplate ?? usual, moment)}\n`);
    return 0;
  },
};
