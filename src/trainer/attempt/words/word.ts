import type { Bank } from '../../bank/bank.ts';
import type { Question } from '../../bank/question.ts';
import type { Step } from '../../coach/pages/steps.ts';
import type { LessonGuide } from '../../course/lesson-guide.ts';
import type { CommandEntry } from '../../history/records.ts';
import type { ReflexRound } from '../../reflex/round.ts';
import type { AttemptRecorder } from '../attempt-recorder.ts';
import type { TaskView } from '../attempt-state.ts';
import type { Layout } from '../layout.ts';
import type { TaskState, WordHelp } from '../live-attempt.ts';
import type { Mode } from '../plan.ts';
import type { ShellTabs } from '../shell-tabs.ts';
import type { TaskWorld } from '../worlds/task-world.ts';

/** What is open beside the shell, for the whole attempt. */
export interface SidePanes {
  areNotesOpen: boolean;
  reading?: string;
  layout: Layout;
}

/** The tabs and worlds, as far as a word may use them. */
export interface WordWorkspace {
  /** That of the task on screen, which a word may read and must not change. */
  readonly taskWorld: TaskWorld;
  /** That of the tab in use. On an exam's base, the task on screen may have none yet. */
  readonly shellWorld: TaskWorld;
  readonly tabs: ShellTabs;
  showTask(index: number): Promise<void>;
  resetTask(): Promise<void>;
  rewindTo(command: CommandEntry): Promise<void>;
  openTab(): Promise<void>;
}

/** What a trainer word can see and do. */
export interface WordContext {
  readonly mode: Mode;
  readonly bank: Bank;
  readonly recorder: AttemptRecorder;
  readonly workspace: WordWorkspace;
  readonly tasks: readonly TaskState[];
  /** The index of the task on screen, whose question and view follow. */
  readonly current: number;
  readonly question: Question | undefined;
  readonly view: TaskView;
  readonly panes: SidePanes;
  readonly words: readonly WordHelp[];
  /** The primer that `demo` is stepping through. */
  readonly demonstration: { steps: readonly Step[]; taken: number };
  /** Only in a lesson. */
  readonly guide: LessonGuide | undefined;
  /** Only in a round of reflexes. */
  readonly round: ReflexRound | undefined;
  say(text: string): void;
  page(markdown: string): Promise<void>;
  /** Enters lines at the prompt, as if the learner had, once the word has ended. */
  type(lines: string): void;
  confirm(question: string): Promise<boolean>;
  setLayout(layout: Layout): void;
  finish(): Promise<void>;
  leave(): void;
}

/** Something typed at the prompt that the trainer answers itself. A RequestError that it throws is shown as it is. */
export interface Word {
  name: string;
  /** Its arguments, as help shows them. Without this it takes none. */
  operands?: string;
  summary: string;
  modes: readonly Mode[];
  /** The rest of its line is plain text, in which quotes and other signs mean nothing to the shell. */
  takesAnyText?: boolean;
  /** Each use is recorded with the task, as help taken. */
  isHelp?: boolean;
  run(context: WordContext, args: readonly string[]): void | Promise<void>;
}

export const GRADED_MODES: readonly Mode[] = ['practice', 'drill', 'exam'];
export const ALL_MODES: readonly Mode[] = [...GRADED_MODES, 'sandbox', 'lesson', 'reflex'];
export const COACHED_MODES: readonly Mode[] = ['practice', 'sandbox', 'lesson'];
