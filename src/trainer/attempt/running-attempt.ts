import type {
  Completion,
  EditEnding,
  EditorCall,
  EditorReply,
  EditRequest,
  LineRequest,
} from '../../shell/terminal.ts';
import type { Bank } from '../bank/bank.ts';
import type { Question } from '../bank/question.ts';
import { type ClusterMap, mapCluster } from '../coach/map/cluster-map.ts';
import type { LessonGuide } from '../course/lesson-guide.ts';
import { faultLine, RequestError } from '../errors.ts';
import { formatChoice, parseChoice } from '../grader/choice.ts';
import type { Ending } from '../history/records.ts';
import type { Settings } from '../history/settings.ts';
import { isLearnersCommand } from '../history/summary.ts';
import type { Platform } from '../platform.ts';
import type { ReflexRound } from '../reflex/round.ts';
import { Announcer } from './announcer.ts';
import type { AttemptRecorder } from './attempt-recorder.ts';
import { activityOf, type TaskView, taskStateOf } from './attempt-state.ts';
import { Dialog } from './dialog.ts';
import { gradeAttempt } from './grading.ts';
import { LAYOUT_SETTING, type Layout } from './layout.ts';
import type { Activity, AttemptState, LiveAttempt, TimerReading, WordHelp } from './live-attempt.ts';
import type { Mode } from './plan.ts';
import type { ShellTab } from './shell-tabs.ts';
import { isWordLine, runWord, wordsOf } from './words/dispatch.ts';
import { goToNextReflex } from './words/reflex.ts';
import type { SidePanes, WordContext } from './words/word.ts';
import { Workspace } from './workspace.ts';

const LEAVE_EXAM = 'This is base, so `exit` leaves the exam, to be resumed later. Leave it?';

export interface AttemptOptions {
  mode: Mode;
  recorder: AttemptRecorder;
  /** One for each task of the record. */
  questions: readonly (Question | undefined)[];
  bank: Bank;
  platform: Platform;
  settings: Settings;
  /** Only in a lesson. */
  guide?: LessonGuide;
  /** Only in a round of reflexes. */
  round?: ReflexRound;
}

/** An attempt from its opening to its end. It hands each line to a trainer word, or to the shell of the tab in use. */
export class RunningAttempt implements LiveAttempt {
  readonly #options: AttemptOptions;
  readonly #recorder: AttemptRecorder;
  readonly #workspace: Workspace;
  readonly #words: WordHelp[];
  readonly #views: TaskView[];
  readonly #panes: SidePanes;
  readonly #demonstration: WordContext['demonstration'] = { steps: [], taken: 0 };
  readonly #announcer = new Announcer(() => this.#describe());
  readonly #dialog = new Dialog(() => this.#proceed());
  #commandHistory: string[] | undefined;
  /** The trainer is answering a word, or opening a world. */
  #isWorking = false;
  /** Set once no more input counts. It is `busy` while the grading goes on. */
  #outcome: Activity | undefined;

  constructor(options: AttemptOptions) {
    this.#options = options;
    this.#recorder = options.recorder;
    this.#panes = { areNotesOpen: false, layout: options.settings.read(LAYOUT_SETTING) };
    this.#words = wordsOf(options.mode);
    this.#views = options.questions.map(() => ({ isMapOpen: options.guide?.needsMap }));
    this.#workspace = new Workspace(options, {
      onChange: () => this.#announcer.changed(),
      onCommandEnd: (): void => {
        this.#save();
        this.#commandHistory = undefined;
      },
      onWait: () => this.#proceed(),
    });
    void this.#work(async () => {
      await this.#workspace.arrange();
      if (this.#outcome) return;
      this.#recorder.startTimer();
      void this.#workspace.worlds.replayInBackground();
    });
  }

  readonly state = (): AttemptState => this.#announcer.state();
  readonly subscribe = (listener: () => void): (() => void) => this.#announcer.subscribe(listener);

  idle(): Promise<void> {
    return this.#announcer.until(({ activity }) => activity.kind !== 'busy');
  }

  timer(): TimerReading {
    return this.#recorder.readTimer();
  }

  tick(): void {
    if (this.#isOver()) return;
    this.#workspace.catchUp();
    if (this.#recorder.isSaveDue) this.#save();
    if (this.#warning() !== this.state().warning) this.#announcer.changed();
  }

  liveMap(): ClusterMap | undefined {
    const { stage } = this.#workspace.taskWorld;
    return stage && this.#view.isMapOpen ? mapCluster(stage.world) : undefined;
  }

  submit(text: string): void {
    if (this.#isOver()) return;
    this.#tab.typedAhead = this.#tab.typedAhead.concat(text.split(/\r\n|\r|\n/));
    this.#proceed();
  }

  interrupt(typed = ''): void {
    if (this.#isOver()) return;
    this.#tab.typedAhead = [];
    this.#tab.requested = [];
    if (this.#dialog.activity) this.#dialog.answer(false);
    else if (!this.#isWorking) this.#workspace.interrupt(typed);
    else if (this.#workspace.replayed) this.leave();
  }

  endInput(): void {
    if (!this.#isOver() && this.#prompt) this.#workspace.send({ kind: 'end' });
  }

  complete(lineBeforeCursor: string): Completion {
    try {
      const completion = this.#prompt?.complete?.(lineBeforeCursor);
      if (completion) return completion;
    } catch (error) {
      this.#report(error);
    }
    return { start: lineBeforeCursor.length, candidates: [] };
  }

  async callFromEditor(request: EditRequest, call: EditorCall, signal?: AbortSignal): Promise<EditorReply> {
    const editor = this.#isOver() ? undefined : this.#workspace.editorOf(request);
    return editor?.call(call, signal) ?? { kind: 'refused', reason: 'the attempt is over' };
  }

  finishEdit(result: EditEnding, request?: EditRequest): void {
    if (!this.#isOver()) this.#workspace.editorOf(request)?.close(result);
  }

  closePager(): void {
    if (this.#dialog.activity?.kind === 'page') this.#dialog.answer(true);
    else if (this.#activity().kind === 'page') this.#workspace.send({ kind: 'paged' });
  }

  pinPage(): void {
    const activity = this.#activity();
    if (activity.kind !== 'page' || !activity.isMarkdown) return;
    this.#panes.reading = activity.text;
    this.closePager();
  }

  confirm(yes: boolean): void {
    if (!this.#isOver() && this.#dialog.activity?.kind === 'confirm') this.#dialog.answer(yes);
  }

  perform(line: string): void {
    if (!this.#isOver() && !this.#isWorking) this.#respond(line, (context) => runWord(line, context));
  }

  showShell(number: number): void {
    if (this.#isOver() || this.#isWorking) return;
    this.#workspace.tabs.choose(number);
    this.#proceed();
  }

  choose(indexes: readonly number[]): void {
    const options = this.#question?.options;
    if (this.#isOver() || !options) return;
    this.#recorder.changeTask({ chosen: options.flatMap((_, index) => (indexes.includes(index) ? [index] : [])) });
    this.#save();
    this.#announcer.changed();
  }

  setNotes(notes: string): void {
    if (this.#isOver()) return;
    this.#recorder.change({ notes });
    this.#announcer.changed();
  }

  setLayout(layout: Layout): void {
    this.#panes.layout = layout;
    this.#announcer.changed();
    try {
      this.#options.settings.write(LAYOUT_SETTING, layout);
    } catch (error) {
      this.#report(error);
    }
  }

  leave(): void {
    if (this.#outcome && this.#outcome.kind !== 'busy') return;
    // Grading moves the clocks, and the attempt was saved before it began.
    if (!this.#outcome) this.#workspace.record();
    this.#recorder.close();
    this.#options.round?.end(this.#recorder.task);
    this.#end({ kind: 'left' });
  }

  get #tab(): ShellTab {
    return this.#workspace.tabs.current;
  }

  get #question(): Question | undefined {
    return this.#options.questions[this.#recorder.record.current];
  }

  get #view(): TaskView {
    return this.#views[this.#recorder.record.current] ?? {};
  }

  /** The line that the learner can enter now. */
  get #prompt(): LineRequest | undefined {
    const request = this.#isWorking || this.#outcome ? undefined : this.#workspace.requestOf(this.#tab);
    return request?.kind === 'line' ? request.request : undefined;
  }

  /** Input that comes after the time is up, as from an editor that was left open, does not count. */
  #isOver(): boolean {
    if (!this.#outcome && this.timer().secondsLeft === 0) void this.#work(() => this.#finish('time'));
    return this.#outcome !== undefined;
  }

  /** Takes the next thing that waits, if anything can take it. */
  #proceed(): void {
    this.#announcer.changed();
    const tab = this.#tab;
    if (this.#dialog.activity?.kind === 'confirm' && tab.typedAhead.length > 0) {
      this.confirm(/^\s*y(es)?\s*$/i.test(tab.typedAhead.shift() ?? ''));
    }
    if (!this.#isWorking && !this.#outcome) this.#followWalkthrough();
    const prompt = this.#prompt;
    if (!prompt || this.#isOver()) return;
    const request = prompt.purpose === 'command' ? tab.requested.shift() : undefined;
    if (prompt.purpose === 'command' && !request) this.#followLesson();
    if (request?.kind === 'word') this.perform(request.line);
    else if (request?.kind === 'connect') void this.#work(() => this.#workspace.connect(tab, request));
    else if (request?.kind === 'exited') void this.#work(() => this.#exit(tab));
    else if (prompt.purpose === 'command' && this.#isReflexMet()) this.#passReflex();
    else if (tab.typedAhead.length > 0) this.#enter(tab.typedAhead.shift() ?? '', prompt);
  }

  #isReflexMet(): boolean {
    const { round } = this.#options;
    const { stage } = this.#workspace.taskWorld;
    return Boolean(round && stage && round.isMet(stage.scene(), this.#recorder.task));
  }

  #passReflex(): void {
    const context = this.#contextFor((text) => void this.#workspace.say(text));
    void this.#work(() => goToNextReflex(context, true));
  }

  #followWalkthrough(): void {
    const { walkGuide } = this.#view;
    const request = this.#workspace.requestOf(this.#tab);
    if (!walkGuide?.isRunning) return;
    if (request?.kind === 'edit') {
      const { result, text } = walkGuide.edit(request.request);
      if (text) this.#tab.scrollback.write({ stream: 'stdout', text: `${text}\n` });
      this.finishEdit(result);
    } else if (this.#prompt?.purpose === 'command' && this.#tab.typedAhead[0] !== walkGuide.firstLine) {
      this.#workspace.say(walkGuide.endStep(this.#recorder.task.transcript.findLast(isLearnersCommand)));
    }
  }

  #followLesson(): void {
    const pages = this.#options.guide?.follow(this.#recorder.task.transcript) ?? [];
    for (const page of pages) this.#tab.scrollback.showLesson(page);
    if (pages.length > 0) this.#announcer.changed();
  }

  #enter(line: string, prompt: LineRequest): void {
    const isCommand = prompt.purpose === 'command';
    const options = this.#question?.options;
    const chosen = isCommand && options ? parseChoice(line, options.length) : undefined;
    const lessonWord = isCommand && line.trim() === '' ? this.#options.guide?.wordOfEnter : undefined;
    if (chosen) {
      this.#respond(line, ({ say }) => {
        this.choose(chosen);
        say(`Your answer: ${formatChoice(chosen)}.`);
      });
    } else if (lessonWord) this.perform(lessonWord);
    else if (isCommand && line === '' && this.#view.walkGuide?.isOver === false) this.perform('walkthrough');
    else if (isCommand && isWordLine(line)) this.perform(line);
    else if (this.#workspace.shellWorld.stage) this.#workspace.enter(line, prompt);
    else if (line.trim() === 'exit') this.leave();
    else this.perform(line);
  }

  /** The last shell's end is that of the attempt, for now. */
  async #exit(tab: ShellTab): Promise<void> {
    if (await this.#workspace.logOut(tab)) return;
    if (this.#options.mode !== 'exam' || (await this.#confirm(LEAVE_EXAM))) this.leave();
  }

  /** Answers a line in place of the shell. */
  #respond(line: string, respond: (context: WordContext) => void | Promise<void>): void {
    const say = this.#workspace.beginWord(line);
    void this.#work(async () => respond(this.#contextFor(say)), say);
  }

  /** Lines that were typed ahead follow the learner, where the work leads to another tab. */
  async #work(work: () => Promise<void>, say?: (text: string) => void): Promise<void> {
    const tab = this.#tab;
    const hadPrompt = this.#prompt !== undefined;
    this.#isWorking = true;
    this.#announcer.changed();
    await work().catch((error: unknown) => this.#report(error, say));
    if (hadPrompt && this.#tab !== tab) this.#tab.typedAhead.unshift(...tab.typedAhead.splice(0));
    this.#isWorking = false;
    this.#commandHistory = undefined;
    this.#save();
    this.#proceed();
  }

  #report(error: unknown, say = (text: string): void => void this.#workspace.say(text)): void {
    if (!(error instanceof RequestError)) this.#options.platform.onFault?.(error);
    say(error instanceof RequestError ? error.message : faultLine(error));
    this.#announcer.changed();
  }

  #confirm(question: string): Promise<boolean> {
    return this.#dialog.ask({ kind: 'confirm', question });
  }

  #contextFor(say: (text: string) => void): WordContext {
    const { mode, bank } = this.#options;
    return {
      mode,
      bank,
      recorder: this.#recorder,
      workspace: this.#workspace,
      tasks: this.state().tasks,
      current: this.#recorder.record.current,
      question: this.#question,
      view: this.#view,
      panes: this.#panes,
      words: this.#words,
      demonstration: this.#demonstration,
      guide: this.#options.guide,
      round: this.#options.round,
      say,
      page: async (text) => void (await this.#dialog.ask({ kind: 'page', text, isMarkdown: true })),
      type: (lines) => void this.#tab.typedAhead.unshift(...lines.split('\n')),
      confirm: (question) => this.#confirm(question),
      setLayout: (layout) => this.setLayout(layout),
      finish: () => this.#finish('finished'),
      leave: () => this.leave(),
    };
  }

  #save(): void {
    if (this.#outcome) return;
    this.#workspace.record();
    this.#recorder.save();
  }

  async #finish(reason: Ending['reason']): Promise<void> {
    if (this.#outcome) return;
    if (this.#options.round) return this.leave();
    const grading: Activity = { kind: 'busy' };
    this.#save();
    this.#outcome = grading;
    this.#recorder.stopTimer();
    await this.#workspace.standStill();
    const { record } = this.#recorder;
    const { tasks, ending } = await gradeAttempt(record, this.#workspace.worlds, reason, this.#options.platform);
    if (this.#outcome !== grading) return;
    this.#recorder.finish(tasks, ending);
    this.#end({ kind: 'finished', record });
  }

  #end(outcome: Activity): void {
    this.#outcome = outcome;
    this.#workspace.worlds.close();
    this.#announcer.changed();
  }

  #warning(): string | undefined {
    return this.#options.round?.state().problem ?? this.#recorder.warning();
  }

  #activity(): Activity {
    const own = this.#outcome ?? this.#dialog.activity;
    if (own) return own;
    if (this.#isWorking) return { kind: 'busy', replayed: this.#workspace.replayed };
    return activityOf(this.#workspace.requestOf(this.#tab));
  }

  #describe(): AttemptState {
    const { mode, questions, guide } = this.#options;
    const activity = this.#activity();
    const { title, tasks, current, notes = '' } = this.#recorder.record;
    const { tabs } = this.#workspace;
    this.#commandHistory ??= tabs.commandHistory();
    return {
      mode,
      title,
      tasks: tasks.map((task, index) => taskStateOf(mode, index, task, questions[index], this.#views[index] ?? {})),
      current,
      activity,
      scrollback: tabs.current.scrollback.lines,
      shells: tabs.shown.map((tab) => ({
        number: tab.number,
        command: tab.command?.text,
        activity: activityOf(this.#workspace.requestOf(tab)),
        scrollback: tab.scrollback.lines,
      })),
      currentShell: tabs.current.number,
      commandHistory: this.#commandHistory,
      words: this.#words,
      notes: { text: notes, isOpen: this.#panes.areNotesOpen },
      layout: this.#panes.layout,
      // An editor covers the step that says what to do in it.
      reading: activity.kind === 'edit' && guide?.step.text ? `# Lesson\n\n${guide.step.text}` : this.#panes.reading,
      lesson: guide?.state(),
      round: this.#options.round?.state(),
      warning: this.#warning(),
    };
  }
}
