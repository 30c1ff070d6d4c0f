// What differs between two saves of an attempt, at a cost that does not grow with its length.
import type { AttemptRecord, JournalEntry, TaskRecord, TranscriptEntry } from './records.ts';

/** A task whose transcript and journal lack their first entries, which are as they were saved. */
interface TaskChange {
  task: TaskRecord;
  kept: { transcript: number; journal: number };
}

/** A task that has not changed is null. */
export type Change = Omit<AttemptRecord, 'tasks'> & { tasks: (TaskChange | null)[] };

/** The start of a list that has been saved, and whose entries no longer change. */
class SavedStart<Entry> {
  readonly #length: number;
  readonly #last: Entry | undefined;

  constructor(entries: readonly Entry[], length: number) {
    this.#length = length;
    this.#last = entries[length - 1];
  }

  /** None where the list has been replaced since, or has had something put in before the end. */
  lengthIn(entries: readonly Entry[]): number {
    return entries[this.#length - 1] === this.#last ? this.#length : 0;
  }
}

interface SavedTask {
  transcript: SavedStart<TranscriptEntry>;
  journal: SavedStart<JournalEntry>;
  /** The JSON of the change that a save gives for as long as nothing happens. */
  atRest?: string;
}

/** The latest command of each shell may still be running, and so may the trainer word that came last. */
function settledLength(transcript: readonly TranscriptEntry[]): number {
  const running = new Map<number | undefined, number>();
  for (const [index, entry] of transcript.entries()) {
    if (entry.kind !== 'command' || entry.trainerWord) continue;
    if (entry.status === undefined) running.set(entry.shell, index);
    else running.delete(entry.shell);
  }
  const latest = transcript.findLastIndex(({ kind }) => kind === 'command');
  return Math.max(0, Math.min(latest, ...running.values()));
}

function changeOf(task: TaskRecord, saved: SavedTask | undefined): TaskChange {
  const { transcript, journal } = task;
  const kept = {
    transcript: saved?.transcript.lengthIn(transcript) ?? 0,
    journal: saved?.journal.lengthIn(journal?.entries ?? []) ?? 0,
  };
  const journalEnd = journal && { ...journal, entries: journal.entries.slice(kept.journal) };
  return { task: { ...task, transcript: transcript.slice(kept.transcript), journal: journalEnd }, kept };
}

function savedTask(task: TaskRecord): SavedTask {
  const entries = task.journal?.entries ?? [];
  const saved = {
    transcript: new SavedStart(task.transcript, settledLength(task.transcript)),
    journal: new SavedStart(entries, entries.length),
  };
  return { ...saved, atRest: JSON.stringify(changeOf(task, saved)) };
}

/** Follows an attempt from a save of all of it. */
export class ChangeTracker {
  readonly #tasks: SavedTask[];

  constructor(record: AttemptRecord) {
    this.#tasks = record.tasks.map(savedTask);
  }

  /** What has changed since the last call. */
  take(record: AttemptRecord): Change {
    const tasks = record.tasks.map((task, index) => {
      const change = changeOf(task, this.#tasks[index]);
      if (JSON.stringify(change) === this.#tasks[index]?.atRest) return null;
      this.#tasks[index] = savedTask(task);
      return change;
    });
    return { ...record, tasks };
  }
}

function continued<Entry>(saved: Entry[], kept: number, end: readonly Entry[]): Entry[] {
  if (!(kept <= saved.length)) throw new RangeError('a save before this one is missing');
  saved.length = kept;
  for (const entry of end) saved.push(entry);
  return saved;
}

/** The lists of `record` become part of the result. */
export function withChange(record: AttemptRecord, change: Change): AttemptRecord {
  const tasks = change.tasks.flatMap((taskChange, index) => {
    const saved = record.tasks[index];
    if (!taskChange) return saved ?? [];
    const { task, kept } = taskChange;
    task.transcript = continued(saved?.transcript ?? [], kept.transcript, task.transcript);
    if (task.journal)
      task.journal.entries = continued(saved?.journal?.entries ?? [], kept.journal, task.journal.entries);
    return task;
  });
  return { ...change, tasks };
}
