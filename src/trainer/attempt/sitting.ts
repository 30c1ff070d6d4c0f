import type { Backstage } from '../ahead/backstage.ts';
import type { Bank } from '../bank/bank.ts';
import type { Question } from '../bank/question.ts';
import type { AttemptWriter } from '../history/history.ts';
import type { AttemptRecord, Ending } from '../history/records.ts';
import { type Platform, QUIET_AFTER } from '../platform.ts';
import { AttemptTimer } from './attempt-timer.ts';
import { gradeAttempt } from './ending.ts';
import { Keeper } from './keeper.ts';
import type { Activity } from './live-attempt.ts';
import type { Mode } from './plan.ts';
import type { TaskHost } from './task-run.ts';
import { TaskSession } from './task-session.ts';

export interface SittingOptions {
  mode: Mode;
  record: AttemptRecord;
  /** One for each task of the record. */
  questions: readonly (Question | undefined)[];
  writer: AttemptWriter | undefined;
  bank: Bank;
  platform: Platform;
  backstage: Backstage;
}

/** An attempt from being opened to being finished or left: its tasks, its timer and its file. */
export class Sitting {
  readonly record: AttemptRecord;
  readonly tasks: readonly TaskSession[];
  readonly timer: AttemptTimer;
  readonly keeper: Keeper;
  /** Set once no more input counts. It is `busy` while the grading goes on. */
  outcome: Activity | undefined;
  readonly #platform: Platform;
  readonly #backstage: Backstage;

  constructor({ record, questions, writer, platform, backstage }: SittingOptions, host: TaskHost) {
    this.record = record;
    this.tasks = record.tasks.map((task, index) => new TaskSession(task, questions[index], host));
    this.timer = new AttemptTimer(record, platform);
    this.keeper = new Keeper(record, writer);
    this.#platform = platform;
    this.#backstage = backstage;
  }

  /** The task on screen. */
  get task(): TaskSession {
    const task = this.tasks[this.record.current];
    if (!task) throw new Error('the attempt has no task on screen');
    return task;
  }

  /** Brings back the worlds of a resumed attempt's other tasks while the learner reads, the nearest first. */
  async replayAhead(): Promise<void> {
    if (!this.#platform.hasPauses) return;
    await this.#platform.wait(QUIET_AFTER);
    const { tasks, record } = this;
    for (const task of [...tasks.slice(record.current), ...tasks.slice(0, record.current)]) {
      await this.#platform.wait(0);
      if (this.outcome) return;
      await task.replayAhead();
    }
  }

  /** Gets ready for `next` and for `reset`. A task with a journal comes back by replay. */
  lookAhead(): void {
    const { question } = this.task;
    if (this.outcome || !question) return;
    const next = this.tasks[this.record.current + 1];
    void this.#backstage.expect(() => ({ next: next?.record.journal ? undefined : next?.question, cluster: question }));
  }

  async show(index: number): Promise<void> {
    await this.task.run?.standStill();
    this.timer.read();
    this.record.current = index;
    await this.task.open();
    if (this.task.run?.terminal.pending) this.task.run.pace.start();
  }

  /** What was entered, with the task on screen last, so that Up recalls its commands first. */
  commandHistory(): string[] {
    const commands: string[] = [];
    for (const { record } of [...this.tasks.filter((task) => task !== this.task), this.task]) {
      for (const entry of record.transcript) if (entry.kind === 'command') commands.push(entry.text);
    }
    return commands;
  }

  save(): void {
    if (this.outcome) return;
    this.timer.read();
    this.task.run?.markTime();
    this.keeper.save();
  }

  async finish(reason: Ending['reason']): Promise<void> {
    if (this.outcome) return;
    const grading: Activity = { kind: 'busy' };
    this.save();
    this.outcome = grading;
    this.timer.stop();
    this.#closeTerminals();
    const at = new Date(this.#platform.now()).toISOString();
    const finished = await gradeAttempt(this.record, this.tasks, { at, reason });
    if (this.outcome !== grading) return;
    Object.assign(this.record, finished);
    this.#end({ kind: 'finished', record: this.record });
  }

  leave(): void {
    if (this.outcome && this.outcome.kind !== 'busy') return;
    this.timer.stop();
    this.task.run?.markTime();
    this.#end({ kind: 'left' });
  }

  #end(outcome: Activity): void {
    this.outcome = outcome;
    this.#closeTerminals();
    this.keeper.close();
    void this.#backstage.expectNewAttempt();
  }

  /** A replay has to reach its end, or its task could not be graded. */
  #closeTerminals(): void {
    for (const { run } of this.tasks) if (!run?.isReplaying) run?.terminal.close();
  }
}
