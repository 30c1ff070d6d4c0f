import type { Bank } from '../../bank/bank.ts';
import type { Step } from '../../coach/pages/steps.ts';
import type { WordHelp } from '../live-attempt.ts';
import type { Mode } from '../plan.ts';
import type { TaskSession } from '../task-session.ts';

/** What a trainer word can see and do. */
export interface Desk {
  readonly mode: Mode;
  readonly bank: Bank;
  readonly tasks: readonly TaskSession[];
  readonly current: number;
  /** The task on screen. Its world is `task.run.stage.world`, which a word may read and must not change. */
  readonly task: TaskSession;
  readonly words: readonly WordHelp[];
  /** The primer that `demo` is stepping through. */
  readonly demonstration: { steps: readonly Step[]; taken: number };
  say(text: string): void;
  page(markdown: string): Promise<void>;
  /** Enters lines at the prompt, as if the learner had, once the word has ended. */
  type(lines: string): void;
  confirm(question: string): Promise<boolean>;
  show(index: number): Promise<void>;
  finish(): Promise<void>;
}

/** Something typed at the prompt that the trainer answers itself. A RequestError that it throws is shown as it is. */
export interface Word {
  name: string;
  /** Its arguments, as help shows them. Without this it takes none. */
  operands?: string;
  summary: string;
  modes: readonly Mode[];
  /** Each use is recorded with the task, as help taken. */
  isHelp?: boolean;
  run(desk: Desk, args: readonly string[]): void | Promise<void>;
}

export const GRADED_MODES: readonly Mode[] = ['practice', 'drill', 'exam'];
export const ALL_MODES: readonly Mode[] = [...GRADED_MODES, 'sandbox'];
export const COACHED_MODES: readonly Mode[] = ['practice', 'sandbox'];
