import { notSimulatedCommand } from '../command-line/command.ts';
import { cobraCommand } from '../host/cobra-command.ts';
import { ETCD_TOOLS_VERSION, EtcdError, errorText, logLine, sizeText } from './common.ts';
import { health, status } from './endpoints.ts';
import { RESTORE_FLAGS } from './etcdutl.ts';
import { get } from './keys.ts';
import { listMembers, removeMember } from './members.ts';
import { CONNECTION_FLAGS, define, Session } from './session.ts';

const save = define({
  name: 'save',
  summary: 'Write a snapshot of the database to a file',
  usage: 'FILE',
  async run(session, { args }): Promise<void> {
    const { io, endpoints, etcd } = session;
    const [path] = args;
    if (!path || args.length > 1) throw new EtcdError('snapshot save expects one argument <filename>');
    if (endpoints.length > 1)
      throw new EtcdError(`snapshot must be requested to one selected node, not multiple [${endpoints.join(' ')}]`);
    const { database, version } = await session.connect(false);
    const content = etcd.databases.saveSnapshot(database, io.now());
    io.files.write(`${path}.part`, content, { mode: 0o600 });
    io.files.rename(`${path}.part`, path);
    logLine(io, 'info', 'fetched snapshot', { endpoint: endpoints.join(), size: sizeText(content.length) });
    io.out(`Snapshot saved at ${path}\nServer version ${version.replace(/\d+$/, '0')}\n`);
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
    define({ name: 'snapshot', summary: 'Take snapshots', subcommands: [save, moved('restore'), moved('status')] }),
    define({
      name: 'version',
      summary: 'Print the version',
      run: ({ io }) => io.out(`etcdctl version: ${ETCD_TOOLS_VERSION}\nAPI version: 3.6\n`),
    }),
    ...['put', 'del', 'watch', 'alarm', 'compaction', 'defrag'].map((name) =>
      notSimulatedCommand(name, 'Work on the keys', 'use kubectl, or etcdctl snapshot'),
    ),
  ],
});

export const etcdctl = cobraCommand({ root, open: (io, host, call) => new Session(io, host, call), errorText });
