import { fnv32 } from '../../../base/random.ts';
import type { Files } from '../../../shell/files.ts';
import type { Pod } from '../../api/generated/types.ts';
import type { ObjectRef, ResourceKey } from '../../api/objects.ts';
import type { StoredObject } from '../../api/view.ts';
import type { Store } from '../../apiserver/store.ts';
import { type Discrepancies, discrepanciesOf, storageKey } from './stale-cache.ts';

export interface Member {
  id: string;
  name: string;
  peerUrl: string;
  clientUrl: string;
}

export interface Contents {
  objects: readonly StoredObject[];
  /** The uids of the Pods that the scheduler placed. */
  scheduled: ReadonlySet<string>;
  /** What `etcdctl put` has stored beside the cluster's objects. */
  plainKeys: ReadonlyMap<string, { value: string; version: number }>;
}

export interface Snapshot extends Contents {
  takenAt: number;
}

export interface Restore {
  peerUrl: string;
  /** `--mark-compacted` ends every watch, so that caches are filled anew. */
  isMarkedCompacted: boolean;
}

/** What one data folder stands for. */
export interface Database {
  readonly members: Map<string, Member>;
  /** While it is the live one, the store has its objects. */
  contents: Contents;
  /** Set by a restore, which makes a cluster of one new member. */
  readonly restored?: Restore;
}

export const DATABASE_FILE = 'member/snap/db';
export const DEFAULT_PEER_URL = 'http://localhost:2380';
const EMPTY: Contents = { objects: [], scheduled: new Set(), plainKeys: new Map() };
const PAGE_BYTES = 4096;

export function memberId(peerUrl: string): string {
  return [peerUrl, `member ${peerUrl}`].map((text) => fnv32(text).toString(16).padStart(8, '0')).join('');
}

/** Only its owner may look into it. */
export function writeDataFolder(files: Files, folder: string, database: string): void {
  for (const part of ['', 'member', 'member/snap', 'member/wal']) {
    files.makeFolder(`${folder}/${part}`);
    files.chmod(`${folder}/${part}`, 0o700);
  }
  files.write(`${folder}/${DATABASE_FILE}`, database, { mode: 0o600 });
}

export function measure({ objects }: Contents): { keys: number; revision: number; bytes: number } {
  const revision = objects.reduce((most, { object }) => Math.max(most, Number(object.metadata.resourceVersion)), 1);
  return { keys: objects.length, revision, bytes: PAGE_BYTES * (5 + Math.ceil(objects.length / 4)) };
}

/**
 * All that etcd has ever kept in one world. A data folder or a snapshot file holds only a number that leads here, so
 * either can be copied, moved and removed as a real one can.
 */
export class Databases {
  readonly #store: Store;
  readonly #databases: Database[] = [];
  readonly #snapshots: Snapshot[] = [];
  #live: Database | undefined;
  /** The database from which the store was last filled. */
  #cached: Database | undefined;
  #discrepancies: Discrepancies = new Map();

  constructor(store: Store) {
    this.#store = store;
  }

  get live(): Database | undefined {
    return this.#live;
  }

  /** Empty unless etcd was given other data under an API server that has run on since. */
  get discrepancies(): Discrepancies {
    return this.#discrepancies;
  }

  create(contents = EMPTY, restored?: Restore): Database {
    const database = { members: new Map(), contents, restored };
    this.#databases.push(database);
    return database;
  }

  fileOf(database: Database): string {
    return `etcd database ${this.#databases.indexOf(database)}\n`;
  }

  databaseIn(file: string): Database | undefined {
    return this.#databases[Number(/^etcd database (\d+)\n/.exec(file)?.[1])];
  }

  /** Gives the content of a snapshot file. */
  saveSnapshot(database: Database, takenAt: number): string {
    const snapshot = { ...this.contentsOf(database), takenAt };
    return `etcd snapshot ${this.#snapshots.push(snapshot) - 1}\n`.padEnd(measure(snapshot).bytes, '\0');
  }

  snapshotIn(file: string): Snapshot | undefined {
    return this.#snapshots[Number(/^etcd snapshot (\d+)\n/.exec(file)?.[1])];
  }

  contentsOf(database: Database): Contents {
    if (database !== this.#live) return database.contents;
    const store = this.#store;
    const scheduled = store.list('pods').filter((pod) => store.wasScheduled(pod));
    const uids = new Set([...database.contents.scheduled, ...scheduled.map(({ metadata }) => metadata.uid)]);
    const agreed = this.#stored().filter(
      ({ resource, object }) => !this.#discrepancies.has(storageKey(resource, object.metadata)),
    );
    const objects = [...agreed, ...[...this.#discrepancies.values()].flatMap((stored) => stored ?? [])];
    return { ...database.contents, objects, scheduled: uids };
  }

  /** Puts another database under a running API server, whose cache, which is the store, keeps what it has. */
  swapUnderCache(database: Database): void {
    if (this.#live) this.#live.contents = this.contentsOf(this.#live);
    this.#live = database;
    this.#discrepancies =
      database === this.#cached ? new Map() : discrepanciesOf(this.#stored(), database.contents.objects);
  }

  catchUp(resource: ResourceKey, ref: ObjectRef): void {
    const key = storageKey(resource, ref);
    const object = this.#discrepancies.get(key)?.object;
    this.#discrepancies = new Map([...this.#discrepancies].filter(([other]) => other !== key));
    if (this.#store.get(resource, ref)?.metadata.uid !== object?.metadata.uid) this.#store.remove(resource, ref);
    if (object) this.#store.put(resource, object);
  }

  /** Fills the store from a database. Controllers and kubelets learn of each difference, as they do when they list anew. */
  makeLive(database: Database): void {
    const store = this.#store;
    if (this.#live) this.#live.contents = this.contentsOf(this.#live);
    this.#live = database;
    this.#cached = database;
    this.#discrepancies = new Map();
    const { objects, scheduled } = database.contents;
    const kept = new Set(objects.map(({ object }) => object.metadata.uid));
    for (const { resource, object } of this.#stored())
      if (!kept.has(object.metadata.uid)) store.remove(resource, object.metadata);
    for (const { resource, object } of objects) {
      if (scheduled.has(object.metadata.uid)) store.markScheduled(object as Pod);
      if (store.get(resource, object.metadata) !== object) store.put(resource, object);
    }
  }

  #stored(): StoredObject[] {
    return this.#store
      .resources()
      .flatMap((resource) => this.#store.list(resource).map((object) => ({ resource, object })));
  }
}
