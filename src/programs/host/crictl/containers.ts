import { SECOND, timestampOf } from '../../../base/clock.ts';
import { parseDuration } from '../../../base/duration.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { flag } from '../../command-line/flags.ts';
import { print } from '../host-command.ts';
import { containerDetails } from './reports.ts';
import { CrictlError, define, idOf, isRunning, OUTPUT_FLAG, type Session } from './session.ts';

function timeOf(since: string, now: number): number {
  const ago = parseDuration(since);
  const time = ago === undefined ? Date.parse(since.replace(/(T[\d:.]+)$/, '$1Z')) : now - ago;
  if (Number.isNaN(time)) throw new CrictlError(`failed to parse value as time or duration: "${since}"`);
  return time;
}

export const logs = define({
  name: 'logs',
  summary: 'Print what a container has written',
  usage: 'CONTAINER',
  flags: {
    follow: flag.bool('Go on printing.', { short: 'f' }),
    previous: flag.bool('Of the run before this one.', { short: 'p' }),
    since: flag.string('Only lines after a time, such as 2026-01-02T13:23:37Z or 42m.'),
    tail: flag.int('Only this many last lines.', { default: -1 }),
    timestamps: flag.bool('Put the time before each line.', { short: 't' }),
  },
  async run(session, { args, flags }): Promise<void> {
    const { io } = session;
    const named = session.container(args[0]);
    const isBefore = ({ pod, name, attempt }: RuntimeContainer): boolean =>
      pod.metadata.uid === named.pod.metadata.uid && name === named.name && attempt === named.attempt - 1;
    const log = (flags.previous ? session.containers().find(isBefore) : named)?.log;
    if (!log) throw new CrictlError(`previous terminated container ${named.name} not found`);
    let { lines, next } = log.read();
    if (flags.since) lines = lines.filter(({ time }) => time >= timeOf(flags.since, io.now()));
    if (flags.tail >= 0) lines = lines.slice(Math.max(0, lines.length - flags.tail));
    for (;;) {
      for (const { time, text, stream } of lines) {
        const write = stream === 'stderr' ? io.err : io.out;
        write(flags.timestamps ? `${timestampOf(time)} ${text}` : text);
      }
      if (!flags.follow || !log.isOpen() || !(await io.follow(SECOND))) return;
      ({ lines, next } = log.read(next));
    }
  },
});

export const inspect = define({
  name: 'inspect',
  summary: 'Print the details of containers',
  usage: 'CONTAINER...',
  flags: { output: OUTPUT_FLAG },
  run(session, { args, flags }): void {
    const [first = {}, ...more] = named(session, args).map((container) => containerDetails(session, container));
    session.printObject(more.length > 0 ? [first, ...more] : first, flags.output);
  },
});

export const exec = define({
  name: 'exec',
  summary: 'Run a command in a container',
  usage: 'CONTAINER COMMAND...',
  flagsFirst: true,
  flags: {
    interactive: flag.bool('Pass input on.', { short: 'i' }),
    tty: flag.bool('Give it a terminal.', { short: 't' }),
  },
  run(session, { args: [id, ...command], flags }): Promise<number> {
    const container = session.container(id);
    if (!isRunning(container))
      throw new CrictlError('execing command in container: container is in CONTAINER_EXITED state');
    if (command.length === 0) throw new CrictlError('a command is needed');
    return container.exec(command, session.io, { stdin: flags.interactive, tty: flags.tty });
  },
});

/** All are looked up first, and an empty list is refused as one missing id is. */
const named = (session: Session, ids: readonly string[]): RuntimeContainer[] =>
  (ids.length > 0 ? ids : ['']).map((id) => session.container(id));

export const stop = define({
  name: 'stop',
  summary: 'Stop containers; the kubelet may start them again',
  usage: 'CONTAINER...',
  flags: {
    all: flag.bool('All that are running.', { short: 'a' }),
    timeout: flag.withoutEffect('int', 'Seconds to wait before the kill.', { short: 't' }),
  },
  run(session, { args, flags }): void {
    const chosen = flags.all ? session.containers().filter(isRunning) : named(session, args);
    for (const container of chosen) container.stop();
    print(session.io, flags.all ? chosen.map(idOf) : args);
  },
});

export const remove = define({
  name: 'rm',
  summary: 'Remove containers',
  usage: 'CONTAINER...',
  flags: {
    all: flag.bool('All containers.', { short: 'a' }),
    force: flag.bool('Also one that is running.', { short: 'f' }),
  },
  run(session, { args, flags }): void {
    const chosen = flags.all ? session.containers() : named(session, args);
    const kept = flags.force ? [] : chosen.filter(isRunning);
    for (const [index, container] of chosen.entries()) {
      if (kept.includes(container)) continue;
      container.remove();
      print(session.io, [args[index] ?? idOf(container)]);
    }
    if (kept[0]) throw new CrictlError(`container "${idOf(kept[0])}" is running, please stop it first`);
  },
});
