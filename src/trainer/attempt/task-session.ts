import { messageOf } from '../../base/text.ts';
import type { Question } from '../bank/question.ts';
import { aftermathOf } from '../coach/aftermath.ts';
import { faultLine } from '../errors.ts';
import { CHOICE_POINTS } from '../grader/choice.ts';
import { pointsOf } from '../grader/grade.ts';
import type { TaskRecord, TaskResult } from '../history/records.ts';
import { isTouched } from '../history/summary.ts';
import { openStage, type Stage } from '../stage/stage.ts';
import type { TaskState } from './live-attempt.ts';
import { type TaskHost, TaskRun } from './task-run.ts';
import { Transcript } from './transcript.ts';

const DIVERGED =
  'The trainer or this question has changed since this attempt was saved, so the cluster may not be as you left ' +
  'it. Your transcript is kept. Look before you go on, or type `reset`.';

/** One task of an attempt. Its world is made when it is first needed. */
export class TaskSession {
  readonly record: TaskRecord;
  /** Absent where a resumed attempt names a question that the bank no longer has. */
  readonly question: Question | undefined;
  readonly transcript: Transcript;
  /** Absent until it is opened, and where that failed. */
  run: TaskRun | undefined;
  checked: TaskResult | undefined;
  isMapOpen = false;
  readonly #host: TaskHost;
  #opening: Promise<void> | undefined;
  /** Its replay began before anyone asked for it, and nobody has since. */
  #isAhead = false;
  #fault: string | undefined;

  constructor(record: TaskRecord, question: Question | undefined, host: TaskHost) {
    this.record = record;
    this.question = question;
    this.transcript = new Transcript(record);
    this.#host = host;
  }

  get points(): number {
    return this.question?.options ? CHOICE_POINTS : pointsOf(this.question?.checks ?? []);
  }

  get isTouched(): boolean {
    return isTouched(this.record);
  }

  get hintsShown(): string[] {
    return this.record.help.filter(({ kind }) => kind === 'hint').map(({ text }) => text);
  }

  /** Sets the world up and replays the journal. What goes wrong is said in the task's terminal. */
  open(): Promise<void> {
    this.#isAhead = false;
    this.#opening ??= this.#startOrExplain();
    return this.#opening;
  }

  /** Replays a task that was worked on before a resume, and lets keys in between its commands. */
  async replayAhead(): Promise<void> {
    if (this.#opening || !this.record.journal) return;
    this.#isAhead = true;
    this.#opening = this.#startOrExplain();
    await this.#opening;
    if (this.#isAhead) await this.run?.standStill();
  }

  async reset(): Promise<void> {
    this.run?.terminal.close();
    this.run = this.checked = this.#opening = this.#fault = undefined;
    this.record.journal = this.record.chosen = undefined;
    this.transcript.taskReset();
    await this.open();
  }

  noteHelp(kind: string, text: string): void {
    this.record.help.push({ kind, at: this.transcript.at, text });
  }

  async grade(): Promise<TaskResult> {
    await this.open();
    return this.run?.stage.grade(this.record.chosen) ?? { score: 0, max: this.points, checks: [], fault: this.#fault };
  }

  /** A fault here costs the review one page, and must not cost the learner the result. */
  aftermath(): string | undefined {
    try {
      return this.run && aftermathOf(this.run.stage.world);
    } catch (error) {
      this.#host.platform.onFault?.(error);
      return undefined;
    }
  }

  /** The final grading, after which the world is not used again. */
  async finish(): Promise<TaskResult> {
    await this.open();
    await this.run?.allowGrace();
    return this.grade();
  }

  state(): TaskState {
    const { question, text, host, flagged, chosen = [] } = this.record;
    const options = this.question?.options;
    // Saying that a prediction has one answer would give some of it away.
    const isSingle = options?.filter(({ correct }) => correct !== false).length === 1;
    return {
      question,
      text,
      host,
      points: this.points,
      flagged,
      touched: this.isTouched,
      choice: options && { options: options.map((option) => option.text), multiple: !isSingle, chosen },
      hints: { shown: this.hintsShown, total: this.question?.hints.length ?? 0 },
      checked: this.checked,
    };
  }

  async #startOrExplain(): Promise<void> {
    try {
      const { setupFault } = await this.#start();
      if (setupFault) this.#sayLeftOut(setupFault);
    } catch (error) {
      this.run = undefined;
      this.#fault = messageOf(error);
      this.#host.platform.onFault?.(error);
      this.#sayLeftOut(this.#fault);
    }
  }

  #sayLeftOut(fault: string): void {
    this.transcript.say(`${faultLine(fault)}\nThis task is left out of the score.`);
  }

  async #start(): Promise<Stage> {
    const { record, question } = this;
    if (!question)
      throw new Error(
        `the question ${record.question.id} is no longer in the bank (one of your own needs --questions)`,
      );
    const { platform, backstage } = this.#host;
    const breathe = async (): Promise<void> => {
      if (this.#isAhead) await platform.wait(0);
    };
    const { journal } = record;
    const opening = journal
      ? { startTime: journal.startTime, stage: openStage(question, journal.startTime, { breathe }) }
      : backstage.open(question);
    record.journal ??= { startTime: opening.startTime, time: opening.startTime, entries: [] };
    const stage = await opening.stage;
    const isSameTask = record.text === question.text;
    const { solution, options } = stage;
    Object.assign(record, { text: question.text, solution, explanation: question.explanation, options });
    this.run = new TaskRun(stage, record.journal, this.transcript, this.#host, breathe);
    if (!(await this.run.replayed) || !isSameTask) this.transcript.say(DIVERGED);
    return stage;
  }
}
