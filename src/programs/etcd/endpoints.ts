import { measure } from '../../kube/control-plane/etcd/databases.ts';
import type { EtcdServer } from '../../kube/control-plane/etcd/etcd.ts';
import { flag } from '../command-line/flags.ts';
import { EtcdError, sizeText, writeOut } from './common.ts';
import { define, type Session } from './session.ts';

const cluster = flag.bool('Ask every member of the cluster.');

async function endpointsOf(session: Session, wantsAll: boolean): Promise<string[]> {
  if (!wantsAll) return session.endpoints;
  return [...(await session.connect(false)).database.members.values()].map(({ clientUrl }) => clientUrl);
}

export const health = define({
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

export const status = define({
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
