// The stored format. Every later release must read what these types describe: add optional fields, or raise the
// version and extend upgrade.ts.
import type { Download } from '../../shell/terminal.ts';
import type { QuestionSummary } from '../bank/bank.ts';

export const FORMAT_VERSION = 2;
/** The shell of an entry that names none. */
export const FIRST_SHELL = 1;

export type RecordedMode = 'practice' | 'drill' | 'exam';

export interface OutputPart {
  /** `input` is a line typed into a running program; `trainer` is the trainer speaking. */
  stream: 'stdout' | 'stderr' | 'input' | 'trainer';
  text: string;
}

export interface CommandEntry {
  kind: 'command';
  /** When it was entered, in seconds spent on this task. */
  at: number;
  /** How long it ran, time in an editor included. */
  seconds: number;
  prompt: string;
  /** With its continuation lines. */
  text: string;
  /** Absent where it was cancelled or never ended. */
  status?: number;
  /** Set for `check`, `next` and the other words that the trainer answers itself. */
  trainerWord?: boolean;
  /** The number of the shell that it was typed in. */
  shell?: number;
  /** Orders the commands of all tasks. */
  sequence?: number;
  /** In an exam, the index of the task on whose host it ran, where that was the wrong one. */
  otherTask?: number;
  /** Its place in the task's journal, or in that of the next reset. Absent where it ran elsewhere. */
  journalIndex?: number;
  /** `undo` has taken it back. */
  undone?: boolean;
  output: OutputPart[];
}

/** One saved version of a file. */
export interface EditEntry {
  kind: 'edit';
  at: number;
  path: string;
  before: string;
  after: string;
}

export interface ResetEntry {
  kind: 'reset';
  at: number;
  /** That of the world which was given up. */
  journal?: Journal;
}

export type TranscriptEntry = CommandEntry | EditEntry | ResetEntry;

export interface HelpTaken {
  /** `hint`, `solution`, or the name of a tool that counts as help, such as `why`. */
  kind: string;
  at: number;
  /** The hint, or the tool's arguments. */
  text: string;
}

export interface CheckResult {
  title: string;
  passed: boolean;
  /** What it is worth. A guard earns nothing, so this is 0. */
  points: number;
  /** Only on a guard: what breaking it costs. */
  penalty?: number;
  wanted: string;
  found: string;
  nearMiss?: string;
}

export interface TaskResult {
  score: number;
  max: number;
  checks: CheckResult[];
  /** A fault of the trainer, which leaves the task out of the attempt's score. */
  fault?: string;
}

/** A habit that showed in a task. */
export interface Tip {
  habit: string;
  title: string;
  /** What to do in this very case. Code is between backticks. */
  instead: string;
  /** The time that the transcript shows for it. */
  seconds: number;
}

export interface OptionRecord {
  text: string;
  correct: boolean;
  why: string;
}

export interface Login {
  host: string;
  /** `student` where absent. */
  user?: string;
  /** Where the work was taken over from another attempt, the mode whose rules this shell has. */
  mode?: RecordedMode;
}

/** What a shell gets from outside its world. `cancel` is Ctrl-C at a prompt, and `interrupt` in a running command. */
export type Input =
  | ({ kind: 'login' } & Login)
  | { kind: 'line'; text: string }
  | { kind: 'cancel' }
  | { kind: 'end' }
  | { kind: 'paged' }
  | { kind: 'read'; path: string }
  | { kind: 'write'; path: string; content: string; mode: 'replace' | 'append' | 'force' | 'rescue' }
  | { kind: 'run'; command: string; cwd: string; stdin: string }
  | { kind: 'closed'; failure?: string }
  | { kind: 'unchanged' }
  | { kind: 'saved'; content: string }
  | { kind: 'failed'; reason: string }
  | { kind: 'download'; result: Download }
  | { kind: 'interrupt' };

/** `pauses` counts how often running commands looked for Ctrl-C, and went on, since the entry before. */
type Placed = { shell?: number; pauses?: number };
/** `time` is the world's clock; `seen` is a digest of the output before it. */
type Stamped = Placed & { time: number; seen: number };

export type JournalEntry = (Exclude<Input, { kind: 'interrupt' }> & Stamped) | ({ kind: 'interrupt' } & Placed);

export interface Journal {
  /** The wall clock when the task was opened, and the world's clock when it was last saved. */
  startTime: number;
  time: number;
  /** Whether its cluster was some days old by then. */
  hasPast?: boolean;
  /** A digest of the output after the last entry, unless a command was still running. */
  seen?: number;
  /** Where a command was still running: the pauses since the last entry. */
  stoppedAfter?: number;
  entries: JournalEntry[];
}

export interface TaskRecord {
  question: QuestionSummary;
  seed: number;
  /** Code is between backticks, as in Markdown. */
  text: string;
  host: string;
  /** In an exam, the name by which `base` knows the host. */
  examHost?: string;
  /** Changes when the question's checks do. */
  checksDigest?: number;
  solution: string;
  explanation: string;
  /** A concept question's options, and the indexes of those chosen. */
  options?: OptionRecord[];
  chosen?: number[];
  seconds: number;
  flagged: boolean;
  done?: boolean;
  help: HelpTaken[];
  transcript: TranscriptEntry[];
  /** Once the task has been opened. A finished attempt of format 1 has none. */
  journal?: Journal;
  /** Only when the attempt is finished. */
  result?: TaskResult;
  /** What `map` and `why` said of the cluster when the task was graded. */
  aftermath?: string;
  /** In a finished exam, what was done on another task's host. */
  wrongHost?: string;
  /** In a finished attempt, the costliest first. */
  tips?: Tip[];
}

export interface Ending {
  at: string;
  reason: 'finished' | 'time';
  score: number;
  max: number;
}

export interface AttemptRecord {
  format: 1 | typeof FORMAT_VERSION;
  id: string;
  mode: RecordedMode;
  /** What was asked for: a question's or a topic's title, or the mode's name. */
  title: string;
  seed: number;
  /** The Kubernetes release that it follows, such as `1.37`. */
  release?: string;
  /** ISO 8601, in UTC. */
  startedAt: string;
  seconds: number;
  limitSeconds?: number;
  /** Whether the trainer was closed on the way, which stopped the timer. */
  paused: boolean;
  /** The index of the task on screen. */
  current: number;
  tasks: TaskRecord[];
  notes?: string;
  /** While it is unfinished: the open terminals, each in the world of a task or on the exam's base. */
  shells?: { current: number; open: { number: number; place: number | 'base' }[] };
  /** While an exam is unfinished: the journal of its base. */
  base?: Journal;
  /** Only in a file that a log of later changes may follow, whose lines have the same. */
  revision?: string;
  /** Absent while it can be resumed. */
  ending?: Ending;
}
