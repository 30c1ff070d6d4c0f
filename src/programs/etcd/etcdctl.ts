import { NotSimulated } from '../../base/not-simulated.ts';
import { keyOf } from '../../kube/api/objects.ts';
import type { StoredObject } from '../../kube/api/view.ts';
import { measure } from '../../kube/control-plane/etcd/databases.ts';
import type { EtcdServer } from '../../kube/control-plane/etcd/etcd.ts';
import { joinLines } from '../../shell/bytes.ts';
import { commandDefiner, notSimulatedCommand } from '../command-line/command.ts';
import { flag } from '../command-line/flags.ts';
import { cobraCommand } from '../host/cobra-command.ts';
import type { Host } from '../host/host-command.ts';
import { ETCD_TOOLS_VERSION, EtcdError, errorText, logLine, sizeText, writeOut } from './common.ts';
import { RESTORE_FLAGS } from './etcdutl.ts';
import { CONNECTION_FLAGS, Session } from './session.ts';

const define = commandDefiner<Session, Host>();
const cluster = flag.bool('Ask every member of the cluster.');

async function endpointsOf(session: Session, wantsAll: boolean): Promise<string[]> {
  if (!wantsAll) return session.endpoints;
  return [...(await session.connect(false)).database.members.values()].map(({ clientUrl }) => clientUrl);
}

const health = define({
  name: 'health',
  summary: 'Check that each endpoint can commit a write',
  flags: { cluster },
  async run(session, { flags }): Promise<void> {
    const { io, format } = session;
    const rows = (await endpointsOf(session, flags.cluster)).map((endpoint) => {
      const isHealthy = session.reach(endpoint) !== undefined;
      return {
        endpoint,
        health: isHealthy,
        took: isHealthy ? '8.4ms' : '5s',
        error: isHealthy ? '' : 'context deadline exceeded',
      };
    });
    if (format !== 'simple') writeOut(io, format, rows);
    for (const { endpoint, took, error } of format === 'simple' ? rows : []) {
      if (error) io.err(`${endpoint} is unhealthy: failed to commit proposal: ${error}\n`);
      else io.out(`${endpoint} is healthy: successfully committed proposal: took = ${took}\n`);
    }
    if (rows.some(({ error }) => error)) throw new EtcdError('unhealthy cluster');
  },
});

function statusOf(
  { etcd }: Session,
  endpoint: string,
  { member, version, database }: EtcdServer,
): Record<string, string | number | boolean> {
  const { bytes, revision } = measure(etcd.databases.contentsOf(database));
  const leader = etcd.leaderOf(database);
  const errors = leader ? '' : 'etcdserver: no leader';
  return {
    endpoint,
    id: member.id,
    version,
    dbSize: sizeText(bytes),
    isLeader: leader === member,
    isLearner: false,
    raftTerm: 2,
    raftIndex: revision,
    errors,
  };
}

const status = define({
  name: 'status',
  summary: 'Show the version, size and role of each endpoint',
  flags: { cluster },
  async run(session, { flags }): Promise<number> {
    const endpoints = await endpointsOf(session, flags.cluster);
    const rows = endpoints.flatMap((endpoint) => {
      const server = session.reach(endpoint, false);
      if (!server) session.io.err(`Failed to get the status of endpoint ${endpoint} (context deadline exceeded)\n`);
      return server ? [statusOf(session, endpoint, server)] : [];
    });
    writeOut(session.io, session.format, rows);
    return rows.length === endpoints.length ? 0 : 1;
  },
});

const listMembers = define({
  name: 'list',
  summary: 'List the members',
  async run(session): Promise<void> {
    const members = [...(await session.connect()).database.members.values()];
    const rows = members.map(({ id, name, peerUrl, clientUrl }) => ({
      id,
      status: 'started',
      name,
      peerAddrs: peerUrl,
      clientAddrs: clientUrl,
      isLearner: false,
    }));
    writeOut(session.io, session.format, rows);
  },
});

const removeMember = define({
  name: 'remove',
  summary: 'Take a member out of the cluster',
  usage: 'ID',
  async run(session, { args: [id = ''] }): Promise<void> {
    const { members } = (await session.connect()).database;
    if (!members.has(id)) throw new EtcdError('etcdserver: member not found');
    if (members.size === 1)
      throw new EtcdError('etcdserver: re-configuration failed due to not enough started members');
    members.delete(id);
    session.membersChanged();
    session.io.out(`Member ${id} removed from cluster\n`);
  },
});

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

/** The folders in etcd that are not named after their resource. */
const KEY_FOLDERS = new Map([
  ['nodes', 'minions'],
  ['services', 'services/specs'],
  ['endpoints', 'services/endpoints'],
  ['ingresses', 'ingress'],
]);

function registryKey({ resource, object }: StoredObject): string {
  const [plural = ''] = resource.split('.');
  return `/registry/${KEY_FOLDERS.get(plural) ?? plural}/${keyOf(object.metadata)}`;
}

const get = define({
  name: 'get',
  summary: 'List keys',
  usage: 'KEY',
  flags: {
    prefix: flag.bool('Take all keys that start with KEY.'),
    keysOnly: flag.bool('Leave the values out.'),
    limit: flag.int('The most keys to show.'),
  },
  async run(session, { args: [wanted], flags }): Promise<void> {
    if (wanted === undefined)
      throw new EtcdError('get command needs one argument as key and an optional argument as range_end');
    if (!flags.keysOnly) throw new NotSimulated('the stored form of objects', 'add --keys-only, or use kubectl get');
    const { objects } = session.etcd.databases.contentsOf((await session.connect()).database);
    const keys = objects.map(registryKey).filter((key) => (flags.prefix ? key.startsWith(wanted) : key === wanted));
    session.io.out(
      joinLines(
        keys
          .sort()
          .slice(0, flags.limit || undefined)
          .map((key) => `${key}\n`),
      ),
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
