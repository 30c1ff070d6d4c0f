import { rmSync, statSync, utimesSync } from 'node:fs';
import { sep } from 'node:path';
import { LowSync } from 'lowdb';
import { fileProblemOf, RequestError } from '../errors.ts';
import { ChangeLog } from './change-log.ts';
import type { Change } from './changes.ts';
import { bestEffort, cannotOpen, DurableFile } from './durable-file.ts';
import type { AttemptRecord } from './records.ts';
import { UnusableRecord, validateRecord } from './validate-record.ts';

export const ATTEMPT_SUFFIX = '.json';

/** One attempt on the disk: its file, and the log of changes since that was written. */
export class AttemptFile {
  readonly id: string;
  readonly #folder: string;
  readonly #path: string;
  readonly #database: LowSync<AttemptRecord | null>;
  readonly #log: ChangeLog;

  constructor(folder: string, id: string) {
    this.id = id;
    this.#folder = folder;
    this.#path = folder + sep + id + ATTEMPT_SUFFIX;
    this.#database = new LowSync(new DurableFile<AttemptRecord | null>(this.#path, validateRecord), null);
    this.#log = new ChangeLog(`${folder}${sep}${id}.log`);
  }

  /** Changes whenever the attempt does. It is empty where there is no file. */
  stamp(): string {
    let stamp = '';
    bestEffort(() => {
      const { ino, size, mtimeMs } = statSync(this.#path);
      stamp = `${ino}/${size}/${mtimeMs}`;
    });
    return stamp;
  }

  read(): AttemptRecord {
    try {
      this.#database.data = null;
      this.#database.read();
      return this.#withLog(this.#database.data);
    } catch (error) {
      throw new RequestError(cannotOpen(this.#path, error));
    }
  }

  /** Gives the size of the file. */
  write(record: AttemptRecord): number {
    return this.#explaining(() => {
      this.#database.data = record;
      this.#database.write();
      this.#log.remove();
      return statSync(this.#path).size;
    });
  }

  /** Adds to the file that was written with this revision, and gives the size of the change. */
  append(revision: string, change: Change): number {
    return this.#explaining(() => {
      const size = this.#log.append(revision, change);
      // This changes the stamp, and fails where the file has been removed.
      utimesSync(this.#path, new Date(), new Date());
      return size;
    });
  }

  remove(): void {
    try {
      rmSync(this.#path);
      this.#log.remove();
    } catch (error) {
      throw new RequestError(`cannot remove ${this.#path}: ${fileProblemOf(error)}`);
    }
  }

  #withLog(stored: AttemptRecord | null): AttemptRecord {
    if (!stored) throw new UnusableRecord('it is gone');
    if (stored.id !== this.id) throw new UnusableRecord(`it is a copy of ${stored.id}${ATTEMPT_SUFFIX}`);
    if (stored.revision === undefined) return stored;
    const { revision: _, ...record } = this.#log.applyTo(stored);
    return record;
  }

  #explaining<Result>(write: () => Result): Result {
    try {
      return write();
    } catch (error) {
      throw new Error(`${fileProblemOf(error)} (${this.#folder})`);
    }
  }
}
