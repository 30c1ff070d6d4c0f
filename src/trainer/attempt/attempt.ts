import type { Completion, EditResult, LineRequest } from '../../shell/terminal.ts';
import { type ClusterMap, mapCluster } from '../coach/map/cluster-map.ts';
import { faultLine, RequestError } from '../errors.ts';
import { formatChoice, parseChoice } from '../grader/choice.ts';
import { Announcer } from './announcer.ts';
import { Dialog } from './dialog.ts';
import type { Request } from './learner-terminal.ts';
import type { Activity, AttemptState, LiveAttempt, TimerReading, WordHelp } from './live-attempt.ts';
import { Sitting, type SittingOptions } from './sitting.ts';
import type { TaskSession } from './task-session.ts';
import { isWordLine, runWord, WORD_NAMES, wordsOf } from './words/dispatch.ts';
import { toolsOf } from './words/tools.ts';
import type { Desk } from './words/word.ts';

/** The prompt of a task whose world could not be made, where only trainer words work. */
const BARE_PROMPT: LineRequest = { prompt: '$ ', purpose: 'command' };

function activityOf(pending: Request | undefined): Activity {
  if (!pending) return { kind: 'busy' };
  if (pending.kind === 'edit') return { kind: 'edit', request: pending.request };
  if (pending.kind === 'page') return { kind: 'page', text: pending.text };
  return { kind: 'prompt', prompt: pending.request.prompt, purpose: pending.request.purpose };
}

/** Routes what the learner does to the shell of the task on screen, or to a trainer word. */
export class Attempt implements LiveAttempt {
  readonly #options: SittingOptions;
  readonly #sitting: Sitting;
  readonly #words: WordHelp[];
  readonly #announcer = new Announcer(() => this.#describe());
  readonly #dialog = new Dialog(() => this.#proceed());
  readonly #demonstration: Desk['demonstration'] = { steps: [], taken: 0 };
  /** Lines that wait their turn, and words that the running command line has reached. */
  #typedAhead: string[] = [];
  #reachedWords: string[] = [];
  #commandHistory: string[] | undefined;
  #isWorking = false;

  constructor(options: SittingOptions) {
    const { mode, platform, bank, backstage } = options;
    this.#options = options;
    this.#words = wordsOf(mode);
    this.#sitting = new Sitting(options, {
      platform,
      backstage,
      coaching: mode === 'practice',
      wordNames: WORD_NAMES,
      tools: toolsOf(mode),
      bank,
      onOutput: () => this.#announcer.changed(),
      onWait: () => this.#shellWaits(),
      onWord: (line) => this.#reachedWords.push(line),
      onHelp: (kind, text) => this.#task.noteHelp(kind, text),
      onExit: () => this.leave(),
    });
  }

  /** The timer starts once the first task is ready. */
  async open(): Promise<void> {
    await this.#work(() => this.#task.open());
    this.#sitting.timer.start();
    this.#sitting.replayAhead().catch((error: unknown) => this.#options.platform.onFault?.(error));
  }

  readonly state = (): AttemptState => this.#announcer.state();
  readonly subscribe = (listener: () => void): (() => void) => this.#announcer.subscribe(listener);

  idle(): Promise<void> {
    return this.#announcer.until(({ activity }) => activity.kind !== 'busy');
  }

  timer(): TimerReading {
    return this.#sitting.timer.read();
  }

  tick(): void {
    if (this.#isOver()) return;
    const { run } = this.#task;
    run?.pace.catchUp().catch((error: unknown) => this.#report(error));
    if (this.#sitting.keeper.isDue) this.#sitting.save();
    if (this.#warning() !== this.state().warning) this.#announcer.changed();
  }

  liveMap(): ClusterMap | undefined {
    const { run, isMapOpen } = this.#task;
    return run && isMapOpen ? mapCluster(run.stage.world) : undefined;
  }

  submit(text: string): void {
    if (this.#isOver()) return;
    this.#typedAhead = this.#typedAhead.concat(text.split(/\r\n|\r|\n/));
    this.#proceed();
  }

  interrupt(typed = ''): void {
    if (this.#isOver()) return;
    this.#typedAhead = [];
    this.#reachedWords = [];
    const { transcript, run } = this.#task;
    const pending = this.#pending;
    if (this.#dialog.activity) this.#dialog.answer(false);
    else if (pending?.kind === 'line') {
      transcript.scrollback.echo(pending.request.prompt, `${typed}^C`);
      transcript.commandEnded();
      pending.answer({ kind: 'interrupt' });
    } else if (!pending) run?.terminal.interrupt();
    this.#announcer.changed();
  }

  endInput(): void {
    const pending = this.#isOver() ? undefined : this.#pending;
    if (pending?.kind === 'line') pending.answer({ kind: 'end' });
    this.#announcer.changed();
  }

  complete(lineBeforeCursor: string): Completion {
    const pending = this.#pending;
    try {
      const completion = pending?.kind === 'line' ? pending.request.complete?.(lineBeforeCursor) : undefined;
      if (completion) return completion;
    } catch (error) {
      this.#report(error);
    }
    return { start: lineBeforeCursor.length, candidates: [] };
  }

  finishEdit(result: EditResult): void {
    const pending = this.#isOver() ? undefined : this.#pending;
    if (pending?.kind === 'edit') pending.answer(result);
    this.#announcer.changed();
  }

  closePager(): void {
    const pending = this.#pending;
    if (this.#dialog.activity?.kind === 'page') this.#dialog.answer(true);
    else if (pending?.kind === 'page') pending.answer();
    this.#announcer.changed();
  }

  confirm(yes: boolean): void {
    if (!this.#isOver() && this.#dialog.activity?.kind === 'confirm') this.#dialog.answer(yes);
  }

  perform(line: string): void {
    const { kind } = this.#activity();
    if (!this.#isOver() && !this.#isWorking && (kind === 'prompt' || kind === 'busy')) this.#runWord(line);
  }

  choose(indexes: readonly number[]): void {
    const { record, question } = this.#task;
    if (this.#isOver() || !question?.options) return;
    record.chosen = question.options.flatMap((_, index) => (indexes.includes(index) ? [index] : []));
    this.#sitting.save();
    this.#announcer.changed();
  }

  leave(): void {
    this.#sitting.leave();
    this.#announcer.changed();
  }

  get #task(): TaskSession {
    return this.#sitting.task;
  }

  /** What the learner can answer now. */
  get #pending(): Request | undefined {
    if (this.#isWorking || this.#sitting.outcome) return undefined;
    const { run } = this.#task;
    return run ? run.terminal.pending : { kind: 'line', request: BARE_PROMPT, answer: () => {} };
  }

  /** Input that comes after the time is up, as from an editor that was left open, does not count. */
  #isOver(): boolean {
    if (!this.#sitting.outcome && this.#sitting.timer.hasRunOut()) void this.#work(() => this.#sitting.finish('time'));
    return this.#sitting.outcome !== undefined;
  }

  #shellWaits(): void {
    const pending = this.#pending;
    if (pending && (pending.kind !== 'line' || pending.request.purpose === 'command')) {
      this.#sitting.save();
      this.#commandHistory = undefined;
    }
    this.#proceed();
  }

  /** Takes the next thing that waits, if anything can take it. */
  #proceed(): void {
    this.#announcer.changed();
    if (this.#dialog.activity?.kind === 'confirm' && this.#typedAhead.length > 0) {
      this.confirm(/^\s*y(es)?\s*$/i.test(this.#typedAhead.shift() ?? ''));
    }
    const pending = this.#pending;
    if (pending?.kind !== 'line' || this.#isOver()) return;
    const word = pending.request.purpose === 'command' ? this.#reachedWords.shift() : undefined;
    if (word !== undefined) this.#runWord(word);
    else if (this.#typedAhead.length > 0) this.#enter(this.#typedAhead.shift() ?? '', pending);
  }

  #enter(line: string, { request, answer }: Extract<Request, { kind: 'line' }>): void {
    const { question, transcript, run } = this.#task;
    const isCommand = request.purpose === 'command';
    const chosen = isCommand && question?.options ? parseChoice(line, question.options.length) : undefined;
    if (chosen) {
      this.#respond(line, ({ say }) => {
        this.choose(chosen);
        say(`Your answer: ${formatChoice(chosen)}.`);
      });
    } else if (line.trim() === 'exit' && !run) this.leave();
    else if ((isCommand && isWordLine(line)) || !run) this.#runWord(line);
    else {
      transcript.lineEntered(request, line);
      answer({ kind: 'line', text: line });
    }
  }

  #runWord(line: string): void {
    this.#respond(line, (desk) => runWord(line, desk));
  }

  /** Answers a line in place of the shell. */
  #respond(line: string, respond: (desk: Desk) => void | Promise<void>): void {
    const { transcript } = this.#task;
    const pending = this.#pending;
    transcript.wordEntered(pending?.kind === 'line' ? pending.request.prompt : '', line);
    void this.#work(async () => {
      try {
        await respond(this.#desk());
      } finally {
        transcript.wordEnded();
      }
    });
  }

  async #work(work: () => Promise<void>): Promise<void> {
    this.#isWorking = true;
    this.#announcer.changed();
    await work().catch((error: unknown) => this.#report(error));
    this.#isWorking = false;
    this.#commandHistory = undefined;
    this.#sitting.save();
    this.#sitting.lookAhead();
    this.#proceed();
  }

  #report(error: unknown): void {
    if (!(error instanceof RequestError)) this.#options.platform.onFault?.(error);
    this.#task.transcript.say(error instanceof RequestError ? error.message : faultLine(error));
    this.#announcer.changed();
  }

  #desk(): Desk {
    const sitting = this.#sitting;
    const { task, tasks, record } = sitting;
    return {
      mode: this.#options.mode,
      bank: this.#options.bank,
      tasks,
      current: record.current,
      task,
      words: this.#words,
      demonstration: this.#demonstration,
      say: (text) => task.transcript.say(text),
      page: async (text) => void (await this.#dialog.ask({ kind: 'page', text, isMarkdown: true })),
      type: (lines) => void this.#typedAhead.unshift(...lines.split('\n')),
      confirm: (question) => this.#dialog.ask({ kind: 'confirm', question }),
      show: (index) => sitting.show(index),
      finish: () => sitting.finish('finished'),
    };
  }

  #activity(): Activity {
    return this.#sitting.outcome ?? this.#dialog.activity ?? activityOf(this.#pending);
  }

  #warning(): string | undefined {
    const { keeper, timer, outcome } = this.#sitting;
    return keeper.warning ?? (outcome ? undefined : timer.warning());
  }

  #describe(): AttemptState {
    const { mode } = this.#options;
    const { record, tasks, task } = this.#sitting;
    this.#commandHistory ??= this.#sitting.commandHistory();
    return {
      mode,
      title: record.title,
      tasks: tasks.map((each) => (mode === 'sandbox' ? { ...each.state(), question: undefined } : each.state())),
      current: record.current,
      activity: this.#activity(),
      scrollback: task.transcript.scrollback.lines,
      commandHistory: this.#commandHistory,
      words: this.#words,
      warning: this.#warning(),
    };
  }
}
