import { dateParts } from '../../../base/dates.ts';
import { getKey } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { Regex } from '../../../base/regex.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Process } from '../../../machine/processes.ts';
import { type Options, parseOptions, UsageError } from '../../../shell/options.ts';
import { baseName } from '../../../shell/paths.ts';
import type { Invocation } from '../../../shell/program.ts';
import { columns } from '../format.ts';
import { fail, forEach, type HostCommand, isRoot, print } from '../host-command.ts';
import { readOptions } from '../options.ts';

const programOf = ({ command }: Process): string => baseName(command[0] ?? '');

/** The kernel keeps only the start of a program's name. */
export const nameOf = (process: Process): string => programOf(process).slice(0, 15);

const startOf = ({ startedAt }: Process): string => dateParts(startedAt).clock.slice(0, 5);

interface Field {
  heading: string;
  of(process: Process, machine: Machine): string | number;
}

const kibibytesOf = ({ memoryBytes = 0 }: Process): number => Math.round(memoryBytes / 1024);

const memoryShare = ({ memoryBytes = 0 }: Process, machine: Machine): string =>
  ((100 * memoryBytes) / machine.memory().capacity).toFixed(1);

function userRows(machine: Machine, processes: readonly Process[]): string[] {
  const rows = processes.map((process) => {
    const { user = 'root', pid, command } = process;
    const [share, kibibytes] = [memoryShare(process, machine), kibibytesOf(process)];
    return [user, pid, '0.0', share, kibibytes * 4, kibibytes, '?', 'Ssl', startOf(process), '0:00', command.join(' ')];
  });
  return columns(
    [['USER', 'PID', '%CPU', '%MEM', 'VSZ', 'RSS', 'TTY', 'STAT', 'START', 'TIME', 'COMMAND'], ...rows],
    'lrrrrr',
  );
}

function fullRows(processes: readonly Process[]): string[] {
  const rows = processes.map((each) => [
    each.user ?? 'root',
    each.pid,
    Math.min(1, each.pid - 1),
    0,
    startOf(each),
    '?',
    '00:00:00',
    each.command.join(' '),
  ]);
  return columns([['UID', 'PID', 'PPID', 'C', 'STIME', 'TTY', 'TIME', 'CMD'], ...rows], 'lrrr');
}

const FIELDS: Readonly<Record<string, Field>> = {
  pid: { heading: 'PID', of: ({ pid }) => pid },
  user: { heading: 'USER', of: ({ user = 'root' }) => user.padEnd(8) },
  rss: { heading: 'RSS', of: kibibytesOf },
  '%mem': { heading: '%MEM', of: memoryShare },
  pmem: { heading: '%MEM', of: memoryShare },
  comm: { heading: 'COMMAND', of: nameOf },
  args: { heading: 'COMMAND', of: ({ command }) => command.join(' ') },
  cmd: { heading: 'CMD', of: ({ command }) => command.join(' ') },
};

function chosenRows(machine: Machine, processes: readonly Process[], formats: readonly string[]): string[] {
  const fields = formats
    .flatMap((format) => format.split(','))
    .map((entry) => {
      const [name = '', heading] = entry.split('=');
      const field = getKey(FIELDS, name);
      if (!field) throw new NotSimulated(`ps -o ${name}`, `there are ${Object.keys(FIELDS).join(', ')}`);
      return { ...field, heading: heading ?? field.heading };
    });
  const rows = processes.map((process) => fields.map((field) => field.of(process, machine)));
  const headings = fields.map(({ heading }) => heading);
  return columns(headings.some(Boolean) ? [headings, ...rows] : rows);
}

const ps: HostCommand = {
  name: 'ps',
  run(io, { machine }): number {
    const args = io.args.map((arg, index) => (index === 0 ? arg.replace(/^(?=[a-z]+$)/, '-') : arg));
    const options = parseOptions(args, 'a u x e|A f w p= C= o|format= sort=');
    const [pids, name, order] = [options.value('p')?.split(','), options.value('C'), options.value('sort')];
    const processes = machine.processes
      .list()
      .filter((each) => (pids?.includes(String(each.pid)) ?? true) && (name ?? nameOf(each)) === nameOf(each));
    if (order && !/^[-+]?(%mem|rss)$/.test(order))
      throw new NotSimulated(`ps --sort ${order}`, 'sort by -%mem, or use kubectl top');
    if (order)
      processes.sort((a, b) => (order.startsWith('-') ? -1 : 1) * ((a.memoryBytes ?? 0) - (b.memoryBytes ?? 0)));
    if (options.has('o')) print(io, chosenRows(machine, processes, options.values('o')));
    else print(io, options.has('u') ? userRows(machine, processes) : fullRows(processes));
    return processes.length > 0 ? 0 : 1;
  },
};

const SIGNAL_OPTION = /^-(\d+|[A-Z]{3,}\d?)$/;

function patternOf(text: string): Regex {
  try {
    return new Regex(text);
  } catch {
    throw new UsageError(`regex error: ${text}`, 2);
  }
}

function matching(io: Invocation, machine: Machine): { found: Process[]; options: Options } {
  const options = parseOptions(withoutSignal(io), 'c|count f|full a|list-full l|list-name x|exact');
  const [pattern] = options.operands;
  if (pattern === undefined) throw new UsageError('no matching criteria specified', 2);
  const wanted = patternOf(options.has('x') ? `^(${pattern})$` : pattern);
  const found = machine.processes
    .list()
    .filter((process) => wanted.test(options.has('f') ? process.command.join(' ') : nameOf(process)));
  return { found, options };
}

const pgrep: HostCommand = {
  name: 'pgrep',
  run(io, { machine }): number {
    const { found, options } = matching(io, machine);
    const label = (process: Process): string[] => {
      if (options.has('a')) return [...process.command];
      return options.has('l') ? [nameOf(process)] : [];
    };
    const lines = found.map((process) => [process.pid, ...label(process)].join(' '));
    print(io, options.has('c') ? [String(found.length)] : lines);
    return found.length > 0 ? 0 : 1;
  },
};

/** A process here can only be asked to end, or be made to. */
export function endingSignal(program: string, written: string): 'TERM' | 'KILL' {
  const signal = written.replace(/^-?(SIG)?/, '');
  if (['9', 'KILL'].includes(signal)) return 'KILL';
  if (['2', '3', '15', 'INT', 'QUIT', 'TERM'].includes(signal)) return 'TERM';
  throw new NotSimulated(`${program} with the signal ${signal}`, 'use TERM or KILL, or systemctl restart');
}

function end(io: Invocation, process: Process): number {
  const { name, args } = io;
  const written = args.includes('-s') ? args[args.indexOf('-s') + 1] : args.find((arg) => SIGNAL_OPTION.test(arg));
  const signal = written === '-0' ? undefined : endingSignal(name, written ?? 'TERM');
  if (!isRoot(io)) return fail(io, `${name}: (${process.pid}) - Operation not permitted`);
  if (signal) process.kill?.(signal);
  return 0;
}

const withoutSignal = ({ args }: Invocation): string[] => args.filter((arg) => !SIGNAL_OPTION.test(arg));

function targetsOf(io: Invocation): string[] {
  const lacking = 'l list L n e exact g i I o q r u v w y';
  return readOptions({ name: io.name, args: withoutSignal(io) }, { simulated: 's=', lacking }).operands;
}

const pidof: HostCommand = {
  name: 'pidof',
  run(io, { machine }): number {
    const { operands } = readOptions(io, { simulated: '', lacking: 's c n q x z d o' });
    const found = machine.processes.list().filter((process) => operands.includes(programOf(process)));
    const pids = found.map(({ pid }) => pid).reverse();
    return pids.length > 0 ? print(io, [pids.join(' ')]) : 1;
  },
};

const pkill: HostCommand = {
  name: 'pkill',
  run(io, { machine }): number {
    const { found } = matching(io, machine);
    return found.length > 0 ? forEach(found, (process) => end(io, process)) : 1;
  },
};

const killall: HostCommand = {
  name: 'killall',
  run: (io, { machine }) =>
    forEach(targetsOf(io), (name) => {
      const found = machine.processes.list().filter((process) => programOf(process) === name);
      return found.length > 0 ? forEach(found, (process) => end(io, process)) : fail(io, `${name}: no process found`);
    }),
};

const kill: HostCommand = {
  name: 'kill',
  run(io, { machine }): number {
    return forEach(targetsOf(io), (pid) => {
      const process = machine.processes.list().find((each) => String(each.pid) === pid);
      if (!process) return fail(io, `kill: (${pid}) - No such process`);
      return end(io, process);
    });
  },
};

export const PROCESS_COMMANDS = [ps, pgrep, pidof, pkill, killall, kill];
