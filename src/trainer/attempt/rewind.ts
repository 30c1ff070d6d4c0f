// Going back to the moment before a command: `undo`, and taking over from a past attempt.
import { RequestError } from '../errors.ts';
import {
  type AttemptRecord,
  type CommandEntry,
  FIRST_SHELL,
  type Journal,
  type JournalEntry,
  type TaskRecord,
  type TranscriptEntry,
} from '../history/records.ts';
import { isLearnersCommand } from '../history/summary.ts';

/** The work in one world: from the start or a reset, to the next reset or the end. */
export interface Stretch {
  journal: Journal | undefined;
  entries: TranscriptEntry[];
}

export function stretchesOf({ transcript, journal }: TaskRecord): Stretch[] {
  const stretches: Stretch[] = [];
  let entries: TranscriptEntry[] = [];
  for (const entry of transcript) {
    if (entry.kind !== 'reset') entries.push(entry);
    else {
      stretches.push({ journal: entry.journal, entries });
      entries = [];
    }
  }
  return [...stretches, { journal, entries }];
}

/** The journal as it was just before this command, or undefined where the command is not in it. */
export function journalBefore(journal: Journal | undefined, { journalIndex = -1 }: CommandEntry): Journal | undefined {
  const entry = journal?.entries[journalIndex];
  if (!journal || entry?.kind !== 'line') return undefined;
  const { time, seen, pauses = 0 } = entry;
  return { ...journal, time, seen, stoppedAfter: pauses, entries: journal.entries.slice(0, journalIndex) };
}

/** The commands of a past task at which practice can take over. An attempt that kept no journal has none. */
export function takeOverPoints({ mode }: AttemptRecord, task: TaskRecord): CommandEntry[] {
  if (mode === 'exam' && !task.examHost) return [];
  return stretchesOf(task).flatMap(({ journal, entries }) =>
    entries.filter(isLearnersCommand).filter((command) => journalBefore(journal, command)),
  );
}

/** Shells keep the rules of the mode in which they were opened. An exam's cannot `ssh`, so a new one takes over. */
function forPractice(journal: Journal, { mode }: AttemptRecord, { host }: TaskRecord, shell: number): Journal {
  const entries = journal.entries.map((entry) => (entry.kind === 'login' ? { mode, ...entry } : entry));
  if (mode !== 'exam') return { ...journal, entries };
  const { time, seen = 0, stoppedAfter: pauses } = journal;
  const login: JournalEntry = { kind: 'login', host, shell, pauses, time, seen };
  return { ...journal, entries: [...entries, login], seen: undefined, stoppedAfter: 0 };
}

/** Gives a new record of one task the work of a past task, up to one of its commands. Throws a RequestError. */
export function takeOver(
  fresh: AttemptRecord,
  past: AttemptRecord,
  task: TaskRecord,
  command: CommandEntry,
): AttemptRecord {
  const stretch = stretchesOf(task).find(({ entries }) => entries.includes(command));
  const before = journalBefore(stretch?.journal, command);
  if (!stretch || !before) throw new RequestError('this attempt cannot be replayed up to that command');
  const { shell = FIRST_SHELL } = command;
  const earlier = stretch.entries.slice(0, stretch.entries.indexOf(command));
  const transcript = earlier.flatMap((entry): TranscriptEntry[] => {
    if (entry.kind === 'edit') return [{ ...entry, at: 0 }];
    const isKept = isLearnersCommand(entry) && entry.journalIndex !== undefined;
    return isKept ? [{ ...entry, at: 0, seconds: 0, sequence: undefined }] : [];
  });
  const taken = {
    // In an exam it began with the host to connect to.
    text: task.examHost ? task.text.replace(/^.*\n\n/, '') : task.text,
    journal: forPractice(before, past, task, shell),
    transcript,
    help: [{ kind: 'takeover', at: 0, text: command.text }],
  };
  const shells = { current: shell, open: [{ number: shell, place: 0 }] };
  return { ...fresh, release: past.release, shells, tasks: fresh.tasks.map((each) => ({ ...each, ...taken })) };
}
