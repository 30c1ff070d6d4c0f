import { messageOf } from '../../base/text.ts';
import type { AttemptWriter } from '../history/history.ts';
import type { AttemptRecord } from '../history/records.ts';

/** How much of the timer a kill can give back. */
const SAVE_EVERY_SECONDS = 5;

/** Saves an attempt. A disk that refuses is a warning, and never the end of the attempt. */
export class Keeper {
  warning: string | undefined;
  readonly #record: AttemptRecord;
  #writer: AttemptWriter | undefined;
  #savedAt = 0;

  /** Without a writer, as in the sandbox, nothing is stored. */
  constructor(record: AttemptRecord, writer: AttemptWriter | undefined) {
    this.#record = record;
    this.#writer = writer;
  }

  get isDue(): boolean {
    return this.#record.seconds - this.#savedAt >= SAVE_EVERY_SECONDS;
  }

  save(how: 'save' | 'saveWhole' = 'save'): void {
    this.#savedAt = this.#record.seconds;
    try {
      this.#writer?.[how](this.#record);
      this.warning = undefined;
    } catch (error) {
      const outlook = this.#record.ending ? 'This result is not in your history.' : 'The trainer keeps trying.';
      this.warning = `Not saved: ${messageOf(error)}. ${outlook}`;
    }
  }

  close(): void {
    if (!this.#writer) return;
    this.save('saveWhole');
    this.#writer.release();
    this.#writer = undefined;
  }
}
