import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join, sep } from 'node:path';
import { LowSync } from 'lowdb';
import { DAY } from '../../base/clock.ts';
import { errorCodeOf, fileProblemOf, RequestError } from '../errors.ts';
import { ChangeLog } from './change-log.ts';
import type { Change } from './changes.ts';
import { bestEffort, DurableFile, TEMPORARY_SUFFIX } from './durable-file.ts';
import type { AttemptRecord } from './records.ts';
import { UnusableRecord, validateRecord } from './validate-record.ts';

const SUFFIX = '.json';

/** The folder with a file for each attempt, named by its id. */
export class AttemptFiles {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  ids(): string[] {
    return this.#names().flatMap((name) => (name.endsWith(SUFFIX) ? [name.slice(0, -SUFFIX.length)] : []));
  }

  /** Changes whenever the file does. */
  stampOf(id: string): string {
    let stamp = '';
    bestEffort(() => {
      const { ino, size, mtimeMs } = statSync(this.#pathOf(id));
      stamp = `${ino}/${size}/${mtimeMs}`;
    });
    return stamp;
  }

  read(id: string): AttemptRecord {
    const database = this.#open(id);
    try {
      database.read();
      if (!database.data) throw new UnusableRecord('it is gone');
      if (database.data.id !== id) throw new UnusableRecord(`it is a copy of ${database.data.id}${SUFFIX}`);
      if (database.data.revision === undefined) return database.data;
      const { revision: _, ...record } = this.#logOf(id).replayOnto(database.data);
      return validateRecord(record);
    } catch (error) {
      const reason = error instanceof SyntaxError ? 'it is damaged (not complete JSON)' : fileProblemOf(error);
      throw new RequestError(`cannot open ${this.#pathOf(id)}: ${reason}; it is left as it is`);
    }
  }

  /** Gives the size of the file. */
  write(record: AttemptRecord): number {
    const database = this.#open(record.id);
    database.data = record;
    return this.#explaining(() => {
      database.write();
      this.#logOf(record.id).remove();
      return statSync(this.#pathOf(record.id)).size;
    });
  }

  /** Adds to the file that was written with this revision, and gives the size of the change. */
  append(revision: string, change: Change): number {
    return this.#explaining(() => {
      const size = this.#logOf(change.id).append(revision, change);
      // This changes the stamp, and fails where the file has been removed.
      utimesSync(this.#pathOf(change.id), new Date(), new Date());
      return size;
    });
  }

  remove(id: string): void {
    try {
      rmSync(this.#pathOf(id));
      this.#logOf(id).remove();
    } catch (error) {
      throw new RequestError(`cannot remove ${this.#pathOf(id)}: ${fileProblemOf(error)}`);
    }
  }

  /** Removes what killed trainers left half written, once no running one can still be writing it. */
  sweep(now: number): void {
    bestEffort(() => {
      for (const name of readdirSync(this.#folder).filter((each) => each.endsWith(TEMPORARY_SUFFIX))) {
        const path = join(this.#folder, name);
        if (statSync(path).mtimeMs < now - DAY) rmSync(path);
      }
    });
  }

  #explaining<Result>(write: () => Result): Result {
    try {
      return write();
    } catch (error) {
      throw new Error(`${fileProblemOf(error)} (${this.#folder})`);
    }
  }

  #names(): string[] {
    try {
      return readdirSync(this.#folder).filter((name) => !name.startsWith('.'));
    } catch (error) {
      if (errorCodeOf(error) === 'ENOENT') return [];
      throw new RequestError(`cannot open ${this.#folder}: ${fileProblemOf(error)}`);
    }
  }

  #pathOf(id: string): string {
    // A listing asks for thousands, and `join` would tidy each anew.
    return this.#folder + sep + id + SUFFIX;
  }

  #logOf(id: string): ChangeLog {
    return new ChangeLog(join(this.#folder, `${id}.log`));
  }

  #open(id: string): LowSync<AttemptRecord | null> {
    return new LowSync(new DurableFile<AttemptRecord | null>(this.#pathOf(id), validateRecord), null);
  }
}
