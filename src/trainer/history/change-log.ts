import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type Change, withChange } from './changes.ts';
import { bestEffort, flushAfter, flushFolderOf } from './durable-file.ts';
import type { AttemptRecord } from './records.ts';
import { UnusableRecord, validateRecord } from './validate-record.ts';

/** The saves since an attempt's file was written, a line of JSON for each. */
export class ChangeLog {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /** Gives the size of the line. */
  append(revision: string, change: Change): number {
    const line = `${JSON.stringify({ ...change, revision })}\n`;
    const isNew = !existsSync(this.#path);
    flushAfter(this.#path, 'a', (descriptor) => writeFileSync(descriptor, line));
    if (isNew) flushFolderOf(this.#path);
    return line.length;
  }

  /** Throws an UnusableRecord where the log is damaged. */
  applyTo(stored: AttemptRecord): AttemptRecord {
    const changes = this.#changes();
    // A kill just after the file was written leaves the log of the revision before, which adds nothing.
    if (changes.every(({ revision }) => revision !== stored.revision)) return stored;
    let record = stored;
    for (const [index, change] of changes.entries()) {
      if (change.revision !== stored.revision) throw this.#damageAt(index);
      record = this.#reading(index, () => withChange(record, change));
    }
    return this.#reading(changes.length - 1, () => validateRecord(record));
  }

  remove(): void {
    bestEffort(() => rmSync(this.#path, { force: true }));
  }

  /** A kill can cut only the last line short, which then has no line end and does not count. */
  #changes(): Change[] {
    const lines = existsSync(this.#path) ? readFileSync(this.#path, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line, index) => this.#reading(index, () => ({ ...JSON.parse(line) })));
  }

  #reading<Result>(index: number, read: () => Result): Result {
    try {
      return read();
    } catch {
      throw this.#damageAt(index);
    }
  }

  #damageAt(index: number): UnusableRecord {
    return new UnusableRecord(`its log ${this.#path} is damaged (at line ${index + 1})`);
  }
}
