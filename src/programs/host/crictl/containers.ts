import { SECOND, timestampOf } from '../../../base/clock.ts';
import type { RuntimeContainer } from '../../../kube/api/node-agent.ts';
import { allContainers } from '../../../kube/api/pods.ts';
import { flag } from '../../command-line/flags.ts';
import { CrictlError, define, idOf, labelsOf, type Session, sandboxIdOf } from './session.ts';

export const logs = define({
  name: 'logs',
  summary: 'Print what a container has written',
  usage: 'CONTAINER',
  flags: {
    follow: flag.bool('Go on printing.', { short: 'f' }),
    previous: flag.bool('Of the run before this one.', { short: 'p' }),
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

function detailsOf({ host }: Session, container: RuntimeContainer): object {
  const { name, attempt, image, pod, exitCode, startedAt } = container;
  const { namespace, uid } = pod.metadata;
  const spec = allContainers(pod.spec).find((each) => each.name === name);
  const status = {
    id: idOf(container),
    metadata: { attempt, name },
    state: exitCode === undefined ? 'CONTAINER_RUNNING' : 'CONTAINER_EXITED',
    startedAt: timestampOf(startedAt),
    exitCode: exitCode ?? 0,
    image: { image },
    labels: labelsOf(container),
    logPath: `/var/log/pods/${namespace}_${pod.metadata.name}_${uid}/${name}/${attempt}.log`,
  };
  const env = Object.entries(host.agent.environment(pod, name) ?? {}).map(([key, value]) => ({ key, value }));
  const config = { command: spec?.command, args: spec?.args, envs: env };
  return { info: { config, runtimeType: 'io.containerd.runc.v2', sandboxID: sandboxIdOf(pod) }, status };
}

export const inspect = define({
  name: 'inspect',
  summary: 'Print the details of a container as JSON',
  usage: 'CONTAINER',
  run: (session, { args }) => session.printJson(detailsOf(session, session.container(args[0]))),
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
    const { pod, name, exitCode } = session.container(id);
    if (exitCode !== undefined)
      throw new CrictlError('execing command in container: container is in CONTAINER_EXITED state');
    if (command.length === 0) throw new CrictlError('a command is needed');
    return session.host.agent.exec(pod, name, command, session.io, { stdin: flags.interactive, tty: flags.tty });
  },
});

/** All are looked up first, and an empty list is refused as one missing id is. */
const named = (session: Session, ids: readonly string[]): RuntimeContainer[] =>
  (ids.length > 0 ? ids : ['']).map((id) => session.container(id));

export const stop = define({
  name: 'stop',
  summary: 'Stop containers; the kubelet may start them again',
  usage: 'CONTAINER...',
  run(session, { args }): void {
    for (const container of named(session, args)) container.stop();
    session.io.out(`${args.join('\n')}\n`);
  },
});

export const remove = define({
  name: 'rm',
  summary: 'Remove containers',
  usage: 'CONTAINER...',
  flags: { force: flag.bool('Also one that is running.', { short: 'f' }) },
  run(session, { args, flags }): void {
    for (const container of named(session, args)) {
      if (container.exitCode === undefined && !flags.force)
        throw new CrictlError(`container "${idOf(container)}" is running, please stop it first`);
      container.remove();
    }
    session.io.out(`${args.join('\n')}\n`);
  },
});
