// Stored format version 1. Every later release must read what these types describe: add optional fields only.
import type { QuestionSummary } from '../bank/bank.ts';

export const FORMAT_VERSION = 1;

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
  /** The number of the shell that it was typed in; 1 where absent. */
  shell?: number;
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

export interface OptionRecord {
  text: string;
  correct: boolean;
  why: string;
}

/** What came from outside a task's world. `time` is the world's clock; `seen` is a digest of the output before it. */
export type JournalEntry =
  | { kind: 'line'; time: number; seen: number; text: string }
  | { kind: 'cancel' | 'end' | 'unchanged' | 'paged'; time: number; seen: number }
  | { kind: 'saved'; time: number; seen: number; content: string }
  | { kind: 'failed'; time: number; seen: number; reason: string }
  /** Ctrl-C reached a running command, which had paused this many times before. */
  | { kind: 'interrupt'; pauses: number };

export interface Journal {
  /** The world's clock when it was made, and when it was last saved. */
  startTime: number;
  time: number;
  entries: JournalEntry[];
}

export interface TaskRecord {
  question: QuestionSummary;
  seed: number;
  /** Code is between backticks, as in Markdown. */
  text: string;
  host: string;
  solution: string;
  explanation: string;
  /** A concept question's options, and the indexes of those chosen. */
  options?: OptionRecord[];
  chosen?: number[];
  seconds: number;
  flagged: boolean;
  help: HelpTaken[];
  transcript: TranscriptEntry[];
  /** Only while the attempt is unfinished, and once the task has been opened. */
  journal?: Journal;
  /** Only when the attempt is finished. */
  result?: TaskResult;
  /** What `map` and `why` said of the cluster when the task was graded. */
  aftermath?: string;
}

export interface Ending {
  at: string;
  reason: 'finished' | 'time';
  score: number;
  max: number;
}

export interface AttemptRecord {
  format: typeof FORMAT_VERSION;
  id: string;
  mode: RecordedMode;
  /** What was asked for: a question's or a topic's title, or the mode's name. */
  title: string;
  seed: number;
  /** ISO 8601, in UTC. */
  startedAt: string;
  seconds: number;
  limitSeconds?: number;
  /** Whether the trainer was closed on the way, which stopped the timer. */
  paused: boolean;
  /** The index of the task on screen. */
  current: number;
  tasks: TaskRecord[];
  /** Only in a file that a log of later changes may follow, whose lines have the same. */
  revision?: string;
  /** Absent while it can be resumed. */
  ending?: Ending;
}
