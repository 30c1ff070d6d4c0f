import { NotSimulated } from '../../base/not-simulated.ts';
import { fnv32 } from '../../base/random.ts';
import {
  type Contents,
  type Databases,
  DEFAULT_PEER_URL,
  measure,
  writeDataFolder,
} from '../../kube/control-plane/etcd/databases.ts';
import { etcdVersionOf, type Release } from '../../releases/index.ts';
import { FileError } from '../../shell/files.ts';
import type { Invocation } from '../../shell/program.ts';
import { commandDefiner } from '../command-line/command.ts';
import { type FlagValues, flag } from '../command-line/flags.ts';
import { cobraCommand } from '../host/cobra-command.ts';
import type { Host } from '../host/host-command.ts';
import { BAD_ARGUMENTS, EtcdError, errorText, logLine, statusOf, storageVersionOf, versionText } from './common.ts';
import { sizeText, WRITE_OUT_FLAG, writeOut } from './printing.ts';
import { ETCDUTL_SURFACE } from './surface.ts';

interface Session {
  io: Invocation;
  databases: Databases;
  release: Release;
  format: unknown;
}

const define = commandDefiner<Session, Host>();

export const RESTORE_FLAGS = {
  dataDir: flag.string('The folder to make; NAME.etcd by default.', { values: 'files' }),
  name: flag.string('The name of the member.', { default: 'default' }),
  initialCluster: flag.string('The members of the new cluster, as NAME=URL.', {
    default: `default=${DEFAULT_PEER_URL}`,
  }),
  initialClusterToken: flag.withoutEffect('string', 'A name for the new cluster.'),
  initialAdvertisePeerUrls: flag.string('Where the other members reach this one.', { default: DEFAULT_PEER_URL }),
  bumpRevision: flag.int('How far to raise the revision.'),
  markCompacted: flag.bool('Make watchers start afresh.'),
  skipHashCheck: flag.bool('Accept a database file that was copied from a data folder.'),
};

function read(
  { io, databases }: Session,
  args: readonly string[],
  verb: string,
): { contents: Contents; hasHash: boolean } {
  if (!args[0] || args.length > 1) throw new EtcdError(`snapshot ${verb} requires exactly one argument`, BAD_ARGUMENTS);
  if (verb === 'status' && !io.files.stat(args[0])) throw new FileError('ENOENT', 'stat', args[0]);
  const file = io.files.read(args[0]);
  const [snapshot, database] = [databases.snapshotIn(file), databases.databaseIn(file)];
  const contents = snapshot ?? (database && databases.contentsOf(database));
  if (!contents) throw new EtcdError('invalid database');
  return { contents, hasHash: snapshot !== undefined };
}

const status = define({
  name: 'status',
  summary: 'Show what a snapshot holds',
  usage: 'FILE',
  run(session, { args }): void {
    const { keys, revision, bytes } = measure(read(session, args, 'status').contents);
    const [hash, version] = [fnv32(`${keys}/${revision}`), storageVersionOf(etcdVersionOf(session.release))];
    writeOut(session, {
      json: { hash, revision, totalKey: keys, totalSize: bytes, version },
      rows: [{ hash: hash.toString(16), revision, totalKeys: keys, totalSize: sizeText(bytes), version }],
    });
  },
});

function checkMembership({
  name,
  initialCluster,
  initialAdvertisePeerUrls: advertised,
}: FlagValues<typeof RESTORE_FLAGS>): void {
  const own = initialCluster.split(',').find((entry) => entry.startsWith(`${name}=`));
  if (!own) throw new EtcdError(`couldn't find local name "${name}" in the initial cluster configuration`);
  if (own !== `${name}=${advertised}`)
    throw new EtcdError(`--initial-cluster has ${own} but missing from --initial-advertise-peer-urls=${advertised}`);
  if (own !== initialCluster)
    throw new NotSimulated('a restore into several members', 'restore one member, and let the others join it');
}

const restore = define({
  name: 'restore',
  summary: 'Make a new data folder from a snapshot',
  usage: 'FILE',
  flags: RESTORE_FLAGS,
  run(session, { args, flags }): void {
    const { io, databases } = session;
    if (flags.markCompacted !== flags.bumpRevision > 0)
      throw new EtcdError('--mark-compacted required if --revision-bump > 0', BAD_ARGUMENTS);
    checkMembership(flags);
    const folder = flags.dataDir || `${flags.name}.etcd`;
    const existing = io.files.stat(folder);
    if (
      existing &&
      (existing.kind === 'file' || !io.files.allows(folder, 'read') || io.files.list(folder).length > 0)
    ) {
      throw new EtcdError(`data-dir "${folder}" not empty or could not be read`);
    }
    const { contents, hasHash } = read(session, args, 'restore');
    if (!hasHash && !flags.skipHashCheck) throw new EtcdError('snapshot missing hash but --skip-hash-check=false');
    const restored = { peerUrl: flags.initialAdvertisePeerUrls, isMarkedCompacted: flags.markCompacted };
    writeDataFolder(io.files, folder, databases.fileOf(databases.create(contents, restored)));
    logLine(io, 'info', 'restored snapshot', { path: args.join(), 'data-dir': folder });
  },
});

const root = define({
  name: 'etcdutl',
  summary: "Work on etcd's files",
  persistentFlags: { writeOut: WRITE_OUT_FLAG },
  subcommands: [
    define({ name: 'snapshot', summary: 'Read snapshots', subcommands: [restore, status] }),
    define({
      name: 'version',
      summary: 'Print the version',
      run: ({ io, release }) => io.out(versionText('etcdutl', release)),
    }),
  ],
});

export const etcdutl = cobraCommand({
  root,
  real: ETCDUTL_SURFACE,
  statusOf,
  open: (io, { controlPlane, release }, { inherited }) => ({
    io,
    databases: controlPlane.etcd.databases,
    release,
    format: inherited.writeOut,
  }),
  errorText,
});
