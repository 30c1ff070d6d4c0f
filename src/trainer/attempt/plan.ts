import type { AttemptRecord, CommandEntry, TaskRecord } from '../history/records.ts';

/** The budgets of an exam's tasks add up to between `leastBudget` and `minutes`. */
export const EXAM = { tasks: 17, minutes: 120, leastBudget: 100 } as const;
/** The tasks in a drill, where nothing else is asked. */
export const DEFAULT_COUNT = 5;

export interface QuestionChoice {
  id: string;
  /** Drawn from the attempt's seed where it is absent. */
  seed?: number;
}

/** What to start. A topic may also be a competency or a domain. Without a seed, one is picked and recorded. */
export type Plan =
  | { mode: 'practice'; title?: string; topic?: string; questions?: readonly QuestionChoice[]; seed?: number }
  | {
      mode: 'drill';
      title?: string;
      topics?: readonly string[];
      questions?: readonly QuestionChoice[];
      count?: number;
      minutes?: number;
      seed?: number;
    }
  | { mode: 'exam'; hard?: boolean; seed?: number }
  /** Practice in the world of a past task, as it was just before one of its commands. */
  | { mode: 'takeOver'; record: AttemptRecord; task: TaskRecord; command: CommandEntry }
  | { mode: 'sandbox' }
  /** A round of one-line prompts, which is not recorded as an attempt. */
  | { mode: 'reflex'; topic?: string; seed?: number }
  /** The sandbox, with a guide through the primer of a lesson of the course. */
  | { mode: 'lesson'; lesson: string };

export type Mode = Exclude<Plan['mode'], 'takeOver'>;
