import { randomUUID } from 'node:crypto';
import type { AttemptFiles } from './attempt-files.ts';
import { ChangeTracker } from './changes.ts';
import type { AttemptRecord } from './records.ts';

/** Below this size, waiting for the disk is most of a save, and a log gains nothing. */
const LONG_ATTEMPT = 128 * 1024;

/**
 * Saves one attempt again and again. A long one is written whole only when its logged changes have outgrown it, so
 * that a command late in an exam costs no more than the first.
 */
export class Saver {
  readonly #files: AttemptFiles;
  #log: { revision: string; tracker: ChangeTracker; room: number } | undefined;
  #isLong = false;

  constructor(files: AttemptFiles) {
    this.#files = files;
  }

  save(record: AttemptRecord): void {
    const log = this.#log;
    // After a save that fails, the next is a whole one.
    this.#log = undefined;
    if (log && log.room > 0) {
      log.room -= this.#files.append(log.revision, log.tracker.take(record));
      this.#log = log;
    } else if (this.#isLong) {
      const revision = randomUUID();
      const room = this.#files.write({ ...record, revision });
      this.#log = { revision, tracker: new ChangeTracker(record), room };
    } else this.saveWhole(record);
  }

  saveWhole(record: AttemptRecord): void {
    this.#log = undefined;
    this.#isLong = this.#files.write(record) > LONG_ATTEMPT;
  }
}
