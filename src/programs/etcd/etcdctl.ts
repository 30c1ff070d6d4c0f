import { FileError } from '../../shell/files.ts';
import type { Invocation } from '../../shell/program.ts';
import { notSimulatedCommand } from '../command-line/command.ts';
import { cobraCommand } from '../host/cobra-command.ts';
import { BAD_ARGUMENTS, EtcdError, errorText, logLine, statusOf, storageVersionOf, versionText } from './common.ts';
import { alarm, defrag, health, status } from './endpoints.ts';
import { RESTORE_FLAGS } from './etcdutl.ts';
import { del, get, put } from './keys.ts';
import { listMembers, removeMember } from './members.ts';
import { sizeText } from './printing.ts';
import { CONNECTION_FLAGS, define, Session } from './session.ts';
import { ETCDCTL_SURFACE } from './surface.ts';

const INTERRUPTED = 5;

function createPart(io: Invocation, path: string): void {
  try {
    io.files.write(path, '', { mode: 0o600 });
  } catch (error) {
    throw error instanceof FileError ? new EtcdError(`could not open ${path} (${error.message})`, INTERRUPTED) : error;
  }
  logLine(io, 'info', 'created temporary db file', { path });
}

const save = define({
  name: 'save',
  summary: 'Write a snapshot of the database to a file',
  usage: 'FILE',
  async run(session, { args }): Promise<void> {
    const { io, endpoints, etcd } = session;
    const [path] = args;
    if (!path || args.length > 1) throw new EtcdError('snapshot save expects one argument <filename>', BAD_ARGUMENTS);
    if (endpoints.length > 1) {
      throw new EtcdError(
        `snapshot must be requested to one selected node, not multiple [${endpoints.join(' ')}]`,
        INTERRUPTED,
      );
    }
    const [part, endpoint] = [`${path}.part`, endpoints.join()];
    createPart(io, part);
    try {
      const { database, version } = await session.connect(false);
      const content = etcd.databases.saveSnapshot(database, io.now());
      logLine(io, 'info', 'opened snapshot stream; downloading');
      logLine(io, 'info', 'fetching snapshot', { endpoint });
      io.files.write(part, content);
      logLine(io, 'info', 'completed snapshot read; closing');
      logLine(io, 'info', 'fetched snapshot', { endpoint, size: sizeText(content.length) });
      io.files.rename(part, path);
      logLine(io, 'info', 'saved', { path });
      io.out(`Snapshot saved at ${path}\nServer version ${storageVersionOf(version)}\n`);
    } finally {
      io.files.remove(part);
    }
  },
});

const moved = (name: string): ReturnType<typeof define> =>
  define({
    name,
    summary: 'Moved to etcdutl',
    hidden: true,
    flags: RESTORE_FLAGS,
    run(): void {
      throw new EtcdError(
        `unknown command "${name}" for "etcdctl snapshot"\nSince etcd 3.6 it is: etcdutl snapshot ${name}`,
      );
    },
  });

const root = define({
  name: 'etcdctl',
  summary: 'Speak to a running etcd',
  persistentFlags: CONNECTION_FLAGS,
  subcommands: [
    alarm,
    defrag,
    del,
    define({ name: 'endpoint', summary: 'Look at the servers', subcommands: [health, status] }),
    get,
    define({
      name: 'member',
      summary: "Look after the cluster's members",
      subcommands: [
        listMembers,
        removeMember,
        notSimulatedCommand('add', 'Add a member', 'use kubeadm join --control-plane'),
      ],
    }),
    put,
    define({ name: 'snapshot', summary: 'Take snapshots', subcommands: [save, moved('restore'), moved('status')] }),
    define({
      name: 'version',
      summary: 'Print the version',
      run: ({ io, release }) => io.out(versionText('etcdctl', release)),
    }),
  ],
});

export const etcdctl = cobraCommand({
  root,
  real: ETCDCTL_SURFACE,
  statusOf,
  open: (io, host, call) => new Session(io, host, call),
  errorText,
});
