import { DAY, HOUR, MINUTE, SECOND, timestampOf } from '../../../base/clock.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { Regex } from '../../../base/regex.ts';
import type { JournalEntry, Priority } from '../../../machine/journal.ts';
import { journalLine } from '../../../machine/journal.ts';
import { type Options, parseOptions, UsageError } from '../../../shell/options.ts';
import { type HostCommand, print } from '../host-command.ts';
import { serviceName } from './report.ts';
import { unitNames } from './systemctl.ts';

const OPTIONS =
  'u|unit= n|lines= f|follow e|pager-end x|catalog r|reverse b|boot l|full a|all q|quiet no-pager p|priority= S|since= U|until= g|grep= o|output= t|identifier=';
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

function filterOf(options: Options, now: number, bootedAt: number): (entry: JournalEntry) => boolean {
  const units = options.values('u').map(serviceName);
  const level = options.value('p') ?? 'debug';
  const lowest = /^[0-7]$/.test(level) ? Number(level) : LEVELS.indexOf(level);
  if (lowest < 0) throw new UsageError(`Unknown log level ${level}`);
  const isUrgentEnough = (priority: Priority): boolean => LEVELS.indexOf(priority) <= lowest;
  const [since, until] = ['S', 'U'].map((name) => options.value(name)).map((text) => text && timeOf(text, now));
  const from = Math.max(since || 0, options.has('b') ? bootedAt : 0);
  const pattern = patternOf(options.value('g') ?? '');
  return ({ unit, priority, time, text, source }) =>
    (units.length === 0 || units.includes(unit)) &&
    isUrgentEnough(priority) &&
    time >= from &&
    (!until || time <= until) &&
    source.startsWith(options.value('t') ?? '') &&
    pattern.test(text);
}

export const journalctl: HostCommand = {
  name: 'journalctl',
  async run(invocation, { machine }): Promise<number> {
    const options = parseOptions(invocation.args, OPTIONS);
    if (options.operands.length > 0)
      throw new UsageError(`Failed to add match '${options.operands[0]}': Invalid argument`);
    const format = options.value('o') ?? 'short';
    if (format !== 'cat' && format !== 'short')
      throw new NotSimulated(`journalctl -o ${format}`, 'use -o short or -o cat');
    const isWanted = filterOf(options, invocation.now(), machine.bootedAt);
    const show = (entries: JournalEntry[]): number =>
      print(
        invocation,
        entries.map((entry) => (format === 'cat' ? entry.text : journalLine(entry, machine.hostname))),
      );
    let entries = machine.journal.entries().filter(isWanted);
    const count = Number(options.value('n') ?? (options.has('f') ? 10 : entries.length));
    const shown = entries.slice(Math.max(0, entries.length - count));
    if (entries.length === 0 && !options.has('f')) return print(invocation, ['-- No entries --']);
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
