import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type Change, withChange } from './changes.ts';
import { bestEffort, flushAfter, flushFolderOf } from './durable-file.ts';
import type { AttemptRecord } from './records.ts';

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

  /** Lines of another revision were left by a kill just after the file was written, which holds all they say. */
  replayOnto(stored: AttemptRecord): AttemptRecord {
    let record = stored;
    for (const line of this.#lines()) {
      try {
        const change: Change = JSON.parse(line);
        if (change.revision === stored.revision) record = withChange(record, change);
      } catch {
        // A line that a kill cut short is the last.
        break;
      }
    }
    return record;
  }

  remove(): void {
    bestEffort(() => rmSync(this.#path, { force: true }));
  }

  #lines(): string[] {
    return existsSync(this.#path) ? readFileSync(this.#path, 'utf8').split('\n') : [];
  }
}
