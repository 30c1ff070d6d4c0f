import { randomUUID } from 'node:crypto';
import { RequestError } from '../errors.ts';
import type { AttemptFile } from './attempt-file.ts';
import { ChangeTracker } from './changes.ts';
import type { AttemptRecord } from './records.ts';

/** Below this size, waiting for the disk is most of a save, and a log gains nothing. */
const LONG_ATTEMPT = 128 * 1024;

interface OpenLog {
  revision: string;
  tracker: ChangeTracker;
  /** How much more may be added before the file is written again. */
  room: number;
}

/** The attempt's file holds something that this trainer did not write, so it must stay as it is. */
export class ChangedElsewhere extends Error {}

/**
 * Saves one attempt again and again. A long one is written whole only when its logged changes have outgrown it, so
 * that a command late in an exam costs no more than the first.
 */
export class AttemptSaver {
  readonly #file: AttemptFile;
  #log: OpenLog | undefined;
  #isLong = false;
  /** The file as this trainer last saw it, and the timer's reading in its last save. */
  #known: { stamp: string; seconds?: number };

  constructor(file: AttemptFile) {
    this.#file = file;
    this.#known = { stamp: file.stamp() };
  }

  save(record: AttemptRecord): void {
    this.#guarded(record, (log) => {
      if (log && log.room > 0) {
        log.room -= this.#file.append(log.revision, log.tracker.take(record));
        this.#log = log;
      } else if (this.#isLong) {
        const revision = randomUUID();
        const room = this.#file.write({ ...record, revision });
        this.#log = { revision, tracker: new ChangeTracker(record), room };
      } else this.#isLong = this.#file.write(record) > LONG_ATTEMPT;
    });
  }

  saveWhole(record: AttemptRecord): void {
    this.#guarded(record, () => this.#file.write(record));
  }

  /** A lock can be removed or misjudged, so the file itself is asked before each write. */
  #guarded(record: AttemptRecord, write: (log: OpenLog | undefined) => void): void {
    const stamp = this.#file.stamp();
    const isAsLeft = stamp === this.#known.stamp;
    if (!isAsLeft && stamp !== '' && !this.#holdsOwnSave()) throw new ChangedElsewhere();
    const log = isAsLeft ? this.#log : undefined;
    // After a save that fails, the next is a whole one.
    this.#log = undefined;
    write(log);
    this.#known = { stamp: this.#file.stamp(), seconds: record.seconds };
  }

  /** A backup program may touch a file without changing it. */
  #holdsOwnSave(): boolean {
    try {
      const { ending, seconds } = this.#file.read();
      return !ending && seconds === this.#known.seconds;
    } catch (error) {
      if (error instanceof RequestError) return false;
      throw error;
    }
  }
}
