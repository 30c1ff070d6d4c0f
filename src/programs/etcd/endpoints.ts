import { measure } from '../../kube/control-plane/etcd/databases.ts';
import type { EtcdServer } from '../../kube/control-plane/etcd/etcd.ts';
import { flag } from '../command-line/flags.ts';
import { EtcdError, storageVersionOf } from './common.ts';
import { headerOf, idNumber, RAFT_TERM, sizeText, writeOut } from './printing.ts';
import { define, type Session } from './session.ts';

const QUOTA_BYTES = 2 ** 31;

const cluster = flag.bool('Ask every member of the cluster.');

async function endpointsOf(session: Session, wantsAll: boolean): Promise<readonly string[]> {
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
    const json = rows.map((row) => ({ ...row, error: row.error || undefined }));
    writeOut(session, { json, rows, lines: [] });
    for (const { endpoint, took, error } of format === 'simple' ? rows : []) {
      if (error) io.err(`${endpoint} is unhealthy: failed to commit proposal: ${error}\n`);
      else io.out(`${endpoint} is healthy: successfully committed proposal: took = ${took}\n`);
    }
    if (rows.some(({ error }) => error)) throw new EtcdError('unhealthy cluster');
  },
});

function reportOf(
  { etcd }: Session,
  endpoint: string,
  server: EtcdServer,
): { json: object; row: Record<string, string | number | boolean> } {
  const { member, version, database } = server;
  const { bytes, revision } = measure(etcd.databases.contentsOf(database));
  const leader = etcd.leaderOf(database);
  const storageVersion = storageVersionOf(version);
  const raft = { raftTerm: RAFT_TERM, raftIndex: revision, raftAppliedIndex: revision };
  const errors = leader ? undefined : ['etcdserver: no leader'];
  const status = {
    header: headerOf(etcd, server),
    version,
    dbSize: bytes,
    leader: leader && idNumber(leader.id),
    ...raft,
    errors,
    dbSizeInUse: bytes,
    storageVersion,
    dbSizeQuota: QUOTA_BYTES,
    downgradeInfo: {},
  };
  const row = {
    endpoint,
    id: member.id,
    version,
    storageVersion,
    dbSize: sizeText(bytes),
    inUse: sizeText(bytes),
    percentageNotInUse: '0%',
    quota: sizeText(QUOTA_BYTES),
    isLeader: leader === member,
    isLearner: false,
    ...raft,
    errors: errors?.join() ?? '',
    downgradeTargetVersion: '',
    downgradeEnabled: false,
  };
  return { json: { Endpoint: endpoint, Status: status }, row };
}

export const status = define({
  name: 'status',
  summary: 'Show the version, size and role of each endpoint',
  flags: { cluster },
  async run(session, { flags }): Promise<number> {
    const endpoints = await endpointsOf(session, flags.cluster);
    const reports = endpoints.flatMap((endpoint) => {
      const server = session.reach(endpoint, false);
      if (!server) session.io.err(`Failed to get the status of endpoint ${endpoint} (context deadline exceeded)\n`);
      return server ? [reportOf(session, endpoint, server)] : [];
    });
    writeOut(session, { json: reports.map(({ json }) => json), rows: reports.map(({ row }) => row) });
    return reports.length === endpoints.length ? 0 : 1;
  },
});

/** The simulated database has no free pages to give back. */
export const defrag = define({
  name: 'defrag',
  summary: 'Give back the free space in the database file',
  flags: { cluster },
  async run(session, { flags }): Promise<number> {
    const { io } = session;
    let status = 0;
    for (const endpoint of await endpointsOf(session, flags.cluster)) {
      if (session.reach(endpoint, false)) io.out(`Finished defragmenting etcd member[${endpoint}]. took 31.2ms\n`);
      else {
        io.err(`Failed to defragment etcd member[${endpoint}]. took 5s. (context deadline exceeded)\n`);
        status = 1;
      }
    }
    return status;
  },
});

/** The simulated database never fills up, so it raises none. */
export const alarm = define({
  name: 'alarm',
  summary: 'Look after alarms',
  subcommands: Object.entries({ list: 'List the alarms', disarm: 'Clear the alarms' }).map(([name, summary]) =>
    define({
      name,
      summary,
      run: async (session) => writeOut(session, { json: { header: headerOf(session.etcd, await session.connect()) } }),
    }),
  ),
});
