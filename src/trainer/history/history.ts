import type { AttemptRecord } from './records.ts';
import type { Settings } from './settings.ts';
import type { AttemptSummary } from './summary.ts';

/** The right to write one attempt, which one trainer holds at a time. */
export interface AttemptWriter {
  /** Throws ChangedElsewhere, or an Error whose message tells the learner what is wrong with the disk. */
  save(record: AttemptRecord): void;
  /** As `save`, and leaves all of the attempt in its one file. */
  saveWhole(record: AttemptRecord): void;
  release(): void;
}

export interface History {
  readonly settings: Settings;
  /** Finished attempts, newest first. */
  finished(): readonly AttemptSummary[];
  /** Attempts that can be resumed, newest first. */
  unfinished(): readonly AttemptSummary[];
  /** A line for each file that could not be opened. Such files are left as they are. */
  problems(): readonly string[];
  /** Takes an id, or the start of only one. Throws a RequestError. */
  read(id: string): AttemptRecord;
  /** Throws a RequestError where another trainer has the attempt open. */
  claim(id: string): AttemptWriter;
  /** Drops an unfinished attempt. */
  discard(id: string): void;
  /** Every attempt that can be opened, in full, oldest first. */
  records(): AttemptRecord[];
  /** Stores the attempts that are new here, or were finished elsewhere, and says how many. Throws a RequestError. */
  adopt(records: readonly AttemptRecord[]): number;
}
