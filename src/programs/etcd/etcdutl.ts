import { fnv32 } from '../../base/random.ts';
import { type Contents, DATABASE_FILE, type Databases, measure } from '../../kube/control-plane/etcd/databases.ts';
import type { Invocation } from '../../shell/program.ts';
import { commandDefiner } from '../command-line/command.ts';
import { flag } from '../command-line/flags.ts';
import { cobraCommand } from '../host/cobra-command.ts';
import type { Host } from '../host/host-command.ts';
import {
  BAD_ARGUMENTS,
  ETCD_TOOLS_VERSION,
  EtcdError,
  errorText,
  logLine,
  statusOf,
  storageVersionOf,
} from './common.ts';
import { sizeText, WRITE_OUT_FLAG, writeOut } from './printing.ts';
import { ETCDUTL_SURFACE } from './surface.ts';

interface Session {
  io: Invocation;
  databases: Databases;
  format: unknown;
}

const define = commandDefiner<Session, Host>();

/** The restored member takes its name and addresses from the etcd that is started on it. */
export const RESTORE_FLAGS = {
  dataDir: flag.string('The folder to make; NAME.etcd by default.', { values: 'files' }),
  name: flag.string('The name of the member.', { default: 'default' }),
  initialCluster: flag.withoutEffect('string', 'The members of the new cluster.'),
  initialClusterToken: flag.withoutEffect('string', 'A name for the new cluster.'),
  initialAdvertisePeerUrls: flag.withoutEffect('string', 'Where the other members reach this one.'),
  bumpRevision: flag.withoutEffect('int', 'How far to raise the revision.'),
  markCompacted: flag.withoutEffect('bool', 'Make watchers start afresh.'),
  skipHashCheck: flag.bool('Accept a database file that was copied from a data folder.'),
};

function read(
  { io, databases }: Session,
  args: readonly string[],
  verb: string,
): { contents: Contents; hasHash: boolean } {
  if (!args[0] || args.length > 1) throw new EtcdError(`snapshot ${verb} requires exactly one argument`, BAD_ARGUMENTS);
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
    const [hash, version] = [fnv32(`${keys}/${revision}`), storageVersionOf(ETCD_TOOLS_VERSION)];
    writeOut(session, {
      json: { hash, revision, totalKey: keys, totalSize: bytes, version },
      rows: [{ hash: hash.toString(16), revision, totalKeys: keys, totalSize: sizeText(bytes), version }],
    });
  },
});

const restore = define({
  name: 'restore',
  summary: 'Make a new data folder from a snapshot',
  usage: 'FILE',
  flags: RESTORE_FLAGS,
  run(session, { args, flags }): void {
    const { io, databases } = session;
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
    io.files.makeFolder(`${folder}/member/wal`, { mode: 0o700 });
    io.files.write(`${folder}/${DATABASE_FILE}`, databases.fileOf(databases.create(contents)), {
      parents: true,
      mode: 0o600,
    });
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
      run: ({ io }) => io.out(`etcdutl version: ${ETCD_TOOLS_VERSION}\nAPI version: 3.6\n`),
    }),
  ],
});

export const etcdutl = cobraCommand({
  root,
  real: ETCDUTL_SURFACE,
  statusOf,
  open: (io, { controlPlane }, { inherited }) => ({
    io,
    databases: controlPlane.etcd.databases,
    format: inherited.writeOut,
  }),
  errorText,
});
