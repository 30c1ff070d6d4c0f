import { SECOND } from '../../base/clock.ts';
import { counted, messageOf } from '../../base/text.ts';
import { ChangedElsewhere } from '../history/attempt-saver.ts';
import type { AttemptWriter, History } from '../history/history.ts';
import type { AttemptRecord, CommandEntry, Ending, TaskRecord, TranscriptEntry } from '../history/records.ts';
import type { Platform } from '../platform.ts';
import { CommandRecorder, toTenths } from './command-recorder.ts';
import type { TimerReading } from './live-attempt.ts';
import { newAttemptId } from './new-record.ts';
import { Stopwatch } from './stopwatch.ts';

/** How much of the timer a kill can give back. */
const SAVE_EVERY_SECONDS = 5;
const WARNING_MINUTES = { practice: [], drill: [1], exam: [30, 15, 5] };
const WARNING_SECONDS = 30;
const FORKED = 'Another trainer has changed this attempt, so your work here is kept as a separate one.';

type Unstamped<Entry> = Entry extends TranscriptEntry ? Omit<Entry, 'at'> : never;

export interface Storage {
  history: History;
  writer: AttemptWriter;
}

/** The one owner of a running attempt's record: it counts the time, makes every change, and saves. */
export class AttemptRecorder {
  readonly #record: AttemptRecord;
  readonly #platform: Platform;
  readonly #stopwatch: Stopwatch;
  /** Absent in the sandbox, and once it is closed. */
  #storage: Storage | undefined;
  #commands: number;
  #savedAt = 0;
  #forkedAt: number | undefined;
  #saveProblem: string | undefined;
  #isClosed = false;

  constructor(record: AttemptRecord, storage: Storage | undefined, platform: Platform) {
    this.#record = record;
    this.#storage = storage;
    this.#platform = platform;
    this.#stopwatch = new Stopwatch(platform);
    this.#commands = record.tasks.flatMap(({ transcript }) => transcript).length;
  }

  get record(): Readonly<AttemptRecord> {
    return this.#record;
  }

  /** The task on screen. */
  get task(): Readonly<TaskRecord> {
    return this.#taskAt(this.#record.current);
  }

  get isSaveDue(): boolean {
    return this.#record.seconds - this.#savedAt >= SAVE_EVERY_SECONDS;
  }

  startTimer(): void {
    this.#stopwatch.start();
  }

  stopTimer(): void {
    this.#count(this.#stopwatch.stop());
  }

  readTimer(): TimerReading {
    this.#count(this.#stopwatch.lap());
    const { seconds, limitSeconds } = this.#record;
    const secondsLeft = limitSeconds === undefined ? undefined : limitSeconds - seconds;
    return { seconds, taskSeconds: this.task.seconds, secondsLeft };
  }

  warning(): string | undefined {
    if (this.#saveProblem) return `Not saved: ${this.#saveProblem}. ${this.#outlook()}`;
    const { mode, seconds, limitSeconds = 0 } = this.#record;
    const isRecent = (since: number): boolean => since > 0 && seconds >= since && seconds < since + WARNING_SECONDS;
    if (this.#forkedAt !== undefined && seconds < this.#forkedAt + WARNING_SECONDS) return FORKED;
    const mark = WARNING_MINUTES[mode].find((minutes) => isRecent(limitSeconds - minutes * 60));
    return mark === undefined || this.#isClosed ? undefined : `${counted(mark, 'minute')} left.`;
  }

  change(fields: Partial<Omit<AttemptRecord, 'tasks'>>): void {
    this.readTimer();
    Object.assign(this.#record, fields);
  }

  changeTask(fields: Partial<TaskRecord>, index = this.#record.current): void {
    Object.assign(this.#taskAt(index), fields);
  }

  noteHelp(kind: string, text: string): void {
    this.task.help.push({ kind, at: toTenths(this.task.seconds), text });
  }

  addEntry(entry: Unstamped<Exclude<TranscriptEntry, CommandEntry>>): void {
    this.task.transcript.push({ ...entry, at: toTenths(this.task.seconds) });
  }

  /** It belongs to the task on screen, wherever it runs. */
  beginCommand(fields: Omit<Unstamped<CommandEntry>, 'kind' | 'seconds' | 'output'>): CommandRecorder {
    const at = toTenths(this.task.seconds);
    const entry: CommandEntry = { kind: 'command', at, seconds: 0, ...fields, sequence: this.#commands++, output: [] };
    this.task.transcript.push(entry);
    return new CommandRecorder(entry, () => this.readTimer().seconds);
  }

  /** From this command on. Every entry is copied, which makes the next save a whole one. */
  markUndone(first: CommandEntry): void {
    const start = this.task.transcript.indexOf(first);
    const transcript = this.task.transcript.flatMap((entry, index): TranscriptEntry[] => {
      if (index < start) return [{ ...entry }];
      return entry.kind === 'command' ? [{ ...entry, undone: true, journalIndex: undefined }] : [];
    });
    this.changeTask({ transcript });
  }

  /** A disk that refuses is a warning, and never the end of the attempt. */
  save(): void {
    this.#savedAt = this.readTimer().seconds;
    try {
      this.#write();
      this.#saveProblem = undefined;
    } catch (error) {
      this.#saveProblem = messageOf(error);
    }
  }

  finish(tasks: TaskRecord[], ending: Ending): void {
    const seconds = Math.round(this.#record.seconds);
    Object.assign(this.#record, { tasks, current: 0, seconds, shells: undefined, base: undefined, ending });
    this.close();
  }

  /** Saves for the last time, and lets other trainers have the attempt. */
  close(): void {
    this.stopTimer();
    this.#isClosed = true;
    this.save();
    this.#storage?.writer.release();
    this.#storage = undefined;
  }

  #write(): void {
    const storage = this.#storage;
    if (!storage) return;
    const how = this.#isClosed ? 'saveWhole' : 'save';
    try {
      storage.writer[how](this.#record);
    } catch (error) {
      if (!(error instanceof ChangedElsewhere)) throw error;
      storage.writer.release();
      this.#record.id = newAttemptId(this.#record.startedAt, this.#platform);
      this.#forkedAt = this.#record.seconds;
      storage.writer = storage.history.claim(this.#record.id);
      storage.writer[how](this.#record);
    }
  }

  #outlook(): string {
    if (this.#record.ending) return 'This result is not in your history.';
    return this.#isClosed ? 'What you did since the last good save is lost.' : 'The trainer keeps trying.';
  }

  #count(milliseconds: number): void {
    const record = this.#record;
    const seconds = Math.min(record.seconds + milliseconds / SECOND, record.limitSeconds ?? Number.POSITIVE_INFINITY);
    this.#taskAt(record.current).seconds += seconds - record.seconds;
    record.seconds = seconds;
  }

  #taskAt(index: number): TaskRecord {
    const task = this.#record.tasks[index];
    if (!task) throw new Error(`the attempt has no task ${index + 1}`);
    return task;
  }
}
