import type {
  Completion,
  EditEnding,
  EditorCall,
  EditorReply,
  EditRequest,
  LineRequest,
} from '../../shell/terminal.ts';
import type { QuestionSummary } from '../bank/bank.ts';
import type { ClusterMap } from '../coach/map/cluster-map.ts';
import type { Reference } from '../coach/pages/reference.ts';
import type { LessonState } from '../course/lesson-guide.ts';
import type { AttemptRecord, OutputPart, TaskResult } from '../history/records.ts';
import type { RoundState } from '../reflex/result.ts';
import type { Layout } from './layout.ts';
import type { Mode } from './plan.ts';

/** One line, unwrapped and raw: control characters are still in it. */
export interface ScrollbackLine {
  /** `command` is a line that was entered, which has its prompt. `lesson` is a step of one, whole and as Markdown. */
  kind: OutputPart['stream'] | 'command' | 'lesson';
  prompt?: string;
  text: string;
}

export interface TaskState {
  /** Absent in the sandbox. In an exam its title is only the task's number. */
  question?: QuestionSummary;
  /** Code is between backticks. */
  text: string;
  /** Where the work is to be done; in an exam, the name to `ssh` to. */
  host: string;
  /** Its page of the official documentation. */
  reference?: Reference;
  points: number;
  flagged: boolean;
  /** The learner's own mark. */
  done: boolean;
  /** Whether anything has been run or chosen in it. */
  touched: boolean;
  /** A concept question's options, lettered from `a`. */
  choice?: { options: readonly string[]; multiple: boolean; chosen: readonly number[] };
  hints: { shown: readonly string[]; total: number };
  /** The latest `check`, in practice. */
  checked?: TaskResult;
}

/** In entries of the journal. */
export interface ReplayProgress {
  done: number;
  total: number;
}

/** What the attempt is waiting for. */
export type Activity =
  /** `replayed` is there while earlier work is being brought back. Ctrl-C then leaves the attempt as it was. */
  | { kind: 'busy'; replayed?: ReplayProgress }
  | { kind: 'prompt'; prompt: string; purpose: LineRequest['purpose'] }
  | { kind: 'edit'; request: EditRequest }
  | { kind: 'page'; text: string; isMarkdown?: boolean }
  /** Answered by `confirm`, or by `submit` with `y` or anything else. */
  | { kind: 'confirm'; question: string }
  | { kind: 'finished'; record: AttemptRecord }
  /** After `exit` at the top level, or `leave`. */
  | { kind: 'left' };

export interface WordHelp {
  name: string;
  /** With its arguments: `goto N`. */
  usage: string;
  summary: string;
}

export interface ShellState {
  number: number;
  /** The command that is running in it. */
  command?: string;
  /** What this shell waits for, whatever the trainer is doing: an editor stays open here while `docs` shows a page. */
  activity: Activity;
  scrollback: readonly ScrollbackLine[];
}

export interface AttemptState {
  mode: Mode;
  title: string;
  tasks: readonly TaskState[];
  current: number;
  /** That of the trainer, or else of the shell in use. */
  activity: Activity;
  /**
   * The lines of the shell in use. The array is changed in place, and a new state is announced when it has been.
   * A line object never changes, so its wrapping can be cached.
   */
  scrollback: readonly ScrollbackLine[];
  /** The open terminals. Each task has its own, but an exam's stay as they are when the task changes. */
  shells: readonly ShellState[];
  /** The number of the shell in use. */
  currentShell: number;
  /** The commands entered in all tasks, oldest first, for Up and Ctrl-R. */
  commandHistory: readonly string[];
  /** The trainer words and tools of this mode. */
  words: readonly WordHelp[];
  /** A pad for the whole attempt. */
  notes: { text: string; isOpen: boolean };
  /** Markdown that is kept open beside the shell. */
  reading?: string;
  layout: Layout;
  /** Only in a lesson. */
  lesson?: LessonState;
  /** Only in a round of reflexes. */
  round?: RoundState;
  /** A line to keep in sight: time is short, or the attempt cannot be saved. */
  warning?: string;
}

export interface TimerReading {
  seconds: number;
  taskSeconds: number;
  /** Only where there is a limit. */
  secondsLeft?: number;
}

/** An attempt in progress. No intent throws, and one that does not suit the activity does nothing. */
export interface LiveAttempt {
  /** The same object until something changes. With `subscribe`, it suits `useSyncExternalStore`. */
  state(): AttemptState;
  subscribe(listener: () => void): () => void;
  timer(): TimerReading;
  /** Call about once a second: it moves the world's clock, warns, saves the time, and grades at zero. */
  tick(): void;
  /** The current task's cluster as it is now, while the learner has the live map open. */
  liveMap(): ClusterMap | undefined;
  /** Enter. It echoes the line. Several lines, and lines that come while it is busy, wait their turn. */
  submit(text: string): void;
  /** Ctrl-C, with what had been typed on the line. */
  interrupt(typed?: string): void;
  /** Ctrl-D on an empty line. */
  endInput(): void;
  complete(lineBeforeCursor: string): Completion;
  /** The activity stays as it is meanwhile. The signal stops a command, as Ctrl-C does. */
  callFromEditor(request: EditRequest, call: EditorCall, signal?: AbortSignal): Promise<EditorReply>;
  /** For the editor of the shell in use, unless another's request is given. */
  finishEdit(result: EditEnding, request?: EditRequest): void;
  closePager(): void;
  /** Closes the pager, and keeps its Markdown page open as `reading`. */
  pinPage(): void;
  confirm(yes: boolean): void;
  /** A trainer word, as a key sends it: `perform('goto 3')`. */
  perform(line: string): void;
  /** As `term N`, without an echo. */
  showShell(number: number): void;
  /** They are saved with the next save, which is within seconds. */
  setNotes(text: string): void;
  /** It is remembered for later attempts. */
  setLayout(layout: Layout): void;
  /** Sets the answer to a concept question, as typing its letters does. */
  choose(indexes: readonly number[]): void;
  /** Saves and lets go of the attempt before it returns, so that a signal handler can call it. */
  leave(): void;
  /** Resolves once the activity is not `busy`. */
  idle(): Promise<void>;
}
