import type { LiveAttempt } from './attempt/live-attempt.ts';
import type { Plan } from './attempt/plan.ts';
import type { Bank } from './bank/bank.ts';
import type { History } from './history/history.ts';
import type { AttemptRecord, TaskRecord } from './history/records.ts';
import type { TaskStudy } from './study/study-task.ts';

/** All that a front end needs. `start` and `resume` load the simulator, and throw a RequestError to be shown. */
export interface Trainer {
  readonly bank: Bank;
  readonly history: History;
  /** The wall clock, by which topics fall due. */
  now(): number;
  start(plan: Plan): Promise<LiveAttempt>;
  /** The attempt may still be replaying its journal. */
  resume(id: string): Promise<LiveAttempt>;
  /** Replays a finished task, and runs its walkthrough. */
  study(record: AttemptRecord, task: TaskRecord): Promise<TaskStudy | undefined>;
}
