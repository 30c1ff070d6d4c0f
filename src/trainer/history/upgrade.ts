import { type AttemptRecord, FORMAT_VERSION, type TaskRecord } from './records.ts';

/** Format 1 had one release, and one shell in each task, which opened without an entry in the journal. */
function fromFormat1(record: AttemptRecord): AttemptRecord {
  function withLogin(task: TaskRecord): TaskRecord {
    const { journal } = task;
    if (!journal) return task;
    const host = record.mode === 'exam' ? 'base' : task.host;
    const login = { kind: 'login' as const, host, time: journal.startTime, seen: 0 };
    return { ...task, journal: { ...journal, entries: [login, ...journal.entries] } };
  }
  return { ...record, format: FORMAT_VERSION, release: '1.34', tasks: record.tasks.map(withLogin) };
}

/** Brings an attempt that is to be resumed to today's format. A finished one is read as it is. */
export function upgradeUnfinished(record: AttemptRecord): AttemptRecord {
  return record.format === 1 ? fromFormat1(record) : record;
}
