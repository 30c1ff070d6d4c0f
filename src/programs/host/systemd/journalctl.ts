import { DAY, HOUR, MINUTE, SECOND, timestampOf } from '../../../base/clock.ts';
import { getKey } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { Regex, wildcard } from '../../../base/regex.ts';
import { splitSetting } from '../../../machine/config-files.ts';
import type { JournalEntry, Priority } from '../../../machine/journal.ts';
import { journalLine } from '../../../machine/journal.ts';
import { type Options, UsageError } from '../../../shell/options.ts';
import { fail, type HostCommand, print } from '../host-command.ts';
import { readOptions } from '../options.ts';
import { serviceName } from './report.ts';
import { SYSTEMD_VERSION, unitNames } from './systemctl.ts';

const OPTIONS = {
  simulated:
    'u|unit= n|lines= f|follow e|pager-end x|catalog r|reverse b|boot l|full a|all q|quiet no-pager no-tail utc system version p|priority= S|since= U|until= g|grep= o|output= t|identifier=',
  lacking: `user M machine m merge D directory file root image namespace c cursor after-cursor cursor-file user-unit facility
    case-sensitive k dmesg output-fields show-cursor no-hostname no-full N fields F field list-boots disk-usage
    vacuum-size vacuum-files vacuum-time verify sync flush rotate header list-catalog dump-catalog 1 2`,
};
const PAGER_END_LINES = 1000;
const LEVELS = ['emerg', 'alert', 'crit', 'err', 'warning', 'notice', 'info', 'debug'];
const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

function timeOf(text: string, now: number): number {
  const [, amount, unit = ''] = /^-?(\d+) ?([smhd])[a-z]*(?: ago)?$/.exec(text) ?? [];
  if (amount) return now - Number(amount) * (UNITS[unit] ?? 0);
  const midnight = now - (now % DAY);
  if (text === 'now') return now;
  if (text === 'today' || text === 'yesterday') return text === 'today' ? midnight : midnight - DAY;
  const [, date = timestampOf(now).slice(0, 10), clock = '00:00'] = /^(\d{4}-\d\d-\d\d)? ?(\d\d:[\d:]+)?$/.exec(
    text,
  ) ?? ['', ''];
  const time = Date.parse(`${date}T${clock}Z`);
  if (Number.isNaN(time)) throw new UsageError(`Failed to parse timestamp: ${text}`);
  return time;
}

function patternOf(text: string): Regex {
  try {
    return new Regex(text, /[A-Z]/.test(text) ? '' : 'i');
  } catch {
    throw new UsageError(`Bad pattern "${text}"`);
  }
}

function fieldsOf({ time, unit, source, priority, text }: JournalEntry, hostname: string): Record<string, string> {
  const [, name = '', pid = ''] = /^(.*)\[(\d+)\]$/.exec(source) ?? [];
  return {
    __REALTIME_TIMESTAMP: `${Math.floor(time)}000`,
    _HOSTNAME: hostname,
    _PID: pid,
    _COMM: name,
    ...(pid === '1' ? { _SYSTEMD_UNIT: 'init.scope', UNIT: `${unit}.service` } : { _SYSTEMD_UNIT: `${unit}.service` }),
    SYSLOG_IDENTIFIER: name,
    PRIORITY: String(LEVELS.indexOf(priority)),
    MESSAGE: text,
  };
}

const FORMATS: Readonly<Record<string, (entry: JournalEntry, hostname: string) => string>> = {
  short: journalLine,
  'short-iso': ({ time, source, text }, hostname) =>
    `${timestampOf(time).replace('Z', '+00:00')} ${hostname} ${source}: ${text}`,
  cat: ({ text }) => text,
  json: (entry, hostname) => JSON.stringify(fieldsOf(entry, hostname)),
  'json-pretty': (entry, hostname) => JSON.stringify(fieldsOf(entry, hostname), undefined, '\t'),
};

function countOf(options: Options): number {
  const text = options.value('n');
  if (text === undefined && options.has('f') && !options.has('no-tail')) return 10;
  if (text === undefined || text === 'all') return !text && options.has('e') ? PAGER_END_LINES : Infinity;
  if (!/^\d+$/.test(text)) throw new UsageError(`Failed to parse --lines='${text}'`);
  return Number(text);
}

function filterOf(options: Options, now: number, bootedAt: number): (entry: JournalEntry) => boolean {
  const units = options.values('u').map((unit) => wildcard(serviceName(unit)));
  const level = options.value('p') ?? 'debug';
  const lowest = /^[0-7]$/.test(level) ? Number(level) : LEVELS.indexOf(level);
  if (lowest < 0) throw new UsageError(`Unknown log level ${level}`);
  const isUrgentEnough = (priority: Priority): boolean => LEVELS.indexOf(priority) <= lowest;
  const [since, until] = ['S', 'U'].map((name) => options.value(name)).map((text) => text && timeOf(text, now));
  const from = Math.max(since || 0, options.has('b') ? bootedAt : 0);
  const pattern = patternOf(options.value('g') ?? '');
  return ({ unit, priority, time, text, source }) =>
    (units.length === 0 || units.some((each) => each.test(unit))) &&
    isUrgentEnough(priority) &&
    time >= from &&
    (!until || time <= until) &&
    source.startsWith(options.value('t') ?? '') &&
    pattern.test(text);
}

export const journalctl: HostCommand = {
  name: 'journalctl',
  async run(invocation, { machine }): Promise<number> {
    const options = readOptions(invocation, OPTIONS);
    if (options.has('version')) return print(invocation, [SYSTEMD_VERSION]);
    const { hostname } = machine;
    // `-b 0` is this boot, as `-b` is.
    const matches = options.operands.filter((operand) => operand !== '0' || !options.has('b')).map(splitSetting);
    const [wrong] = matches.find(([, value]) => value === undefined) ?? [];
    if (wrong !== undefined) return fail(invocation, `Failed to add match '${wrong}': Invalid argument`);
    const format = getKey(FORMATS, options.value('o') ?? 'short');
    if (!format)
      throw new NotSimulated(`journalctl -o ${options.value('o')}`, `there are ${Object.keys(FORMATS).join(', ')}`);
    const passes = filterOf(options, invocation.now(), machine.bootedAt);
    const isWanted = (entry: JournalEntry): boolean =>
      passes(entry) && matches.every(([field, value]) => fieldsOf(entry, hostname)[field] === value);
    const show = (entries: JournalEntry[]): number =>
      print(
        invocation,
        entries.map((entry) => format(entry, hostname)),
      );
    let entries = machine.journal.entries().filter(isWanted);
    const count = countOf(options);
    const shown = entries.slice(Math.max(0, entries.length - count));
    const isPlain = !options.has('f') && !options.has('q') && !/^(cat|json)/.test(options.value('o') ?? '');
    if (entries.length === 0 && isPlain) return print(invocation, ['-- No entries --']);
    show(options.has('r') ? shown.reverse() : shown);
    while (options.has('f') && (await invocation.follow(SECOND))) {
      const last = entries.at(-1);
      entries = machine.journal.entries().filter(isWanted);
      show(entries.slice(last ? entries.indexOf(last) + 1 : 0));
    }
    return 0;
  },
  complete: ({ args }, host) => (/^-\w*u$|^--unit$/.test(args.at(-1) ?? '') ? unitNames(host) : []),
};
