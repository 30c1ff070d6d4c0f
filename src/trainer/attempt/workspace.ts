import { singleQuoted } from '../../shell/quote.ts';
import type { EditRequest, LineRequest } from '../../shell/terminal.ts';
import { JUMP_HOST } from '../../world/layout.ts';
import { RequestError } from '../errors.ts';
import { type CommandEntry, FIRST_SHELL, type Input, type OutputPart } from '../history/records.ts';
import type { AttemptRecorder } from './attempt-recorder.ts';
import type { ReplayProgress } from './live-attempt.ts';
import { OpenEditor } from './open-editor.ts';
import { journalBefore } from './rewind.ts';
import { sessionOf } from './sessions.ts';
import { type Place, type ShellTab, ShellTabs } from './shell-tabs.ts';
import { AttemptWorlds, type AttemptWorldsOptions } from './worlds/attempt-worlds.ts';
import type { Request } from './worlds/stepped-terminal.ts';
import type { ProgramEvent, ShellEvent, TaskWorld } from './worlds/task-world.ts';

/** The prompt of a task whose world could not be made, where only trainer words work. */
const BARE_PROMPT: Request = { kind: 'line', request: { prompt: '$ ', purpose: 'command' }, answer: () => {} };
const TEXT_CHANGED = 'The text of this question has changed since this attempt was saved. Read it again.';
const CHECKS_CHANGED =
  'The checks of this question have changed since this attempt was saved. It will be graded by the new ones.';

type WorkspaceOptions = Pick<AttemptWorldsOptions, 'mode' | 'questions' | 'bank' | 'platform'> & {
  recorder: AttemptRecorder;
};

export interface WorkspaceListener {
  /** There is something new to draw. */
  onChange(): void;
  /** A shell has come back to its prompt, or opened an editor or a pager. */
  onCommandEnd(): void;
  onWait(): void;
}

/** Joins the learner's tabs to the shells of the worlds: input goes down, and output to the tab and the record. */
export class Workspace {
  readonly worlds: AttemptWorlds;
  readonly tabs: ShellTabs;
  readonly #options: WorkspaceOptions;
  readonly #recorder: AttemptRecorder;
  readonly #listener: WorkspaceListener;

  constructor(options: WorkspaceOptions, listener: WorkspaceListener) {
    const { record } = options.recorder;
    this.#options = options;
    this.#recorder = options.recorder;
    this.#listener = listener;
    this.worlds = new AttemptWorlds({
      ...options,
      record,
      session: sessionOf,
      onEvent: (place, shell, event) => this.#receive(place, shell, event),
      onProgress: listener.onChange,
    });
    this.tabs = new ShellTabs(record, this.worlds.hasBase);
  }

  /** That of the task on screen, which in an exam may not be where the learner types. */
  get taskWorld(): TaskWorld {
    return this.worlds.at(this.#recorder.record.current);
  }

  /** That of the tab in use. */
  get shellWorld(): TaskWorld {
    return this.#worldOf(this.tabs.current);
  }

  /** The replay that the learner is waiting for. */
  get replayed(): ReplayProgress | undefined {
    return this.#placesInUse().flatMap((place) => this.worlds.at(place).replayed ?? [])[0];
  }

  requestOf(tab: ShellTab): Request | undefined {
    if (tab.editor) return tab.editor.request;
    const world = this.#worldOf(tab);
    return world.fault !== undefined && !world.stage ? BARE_PROMPT : world.requestOf(tab.number);
  }

  /** Opens the worlds that are on screen, gives each tab its shell, and lets all other worlds stand still. */
  async arrange(): Promise<void> {
    const inUse = this.#placesInUse();
    for (const [place, world] of this.worlds.all) if (!inUse.includes(place)) await world.setRunning(false);
    for (const place of inUse) {
      const world = this.worlds.at(place);
      await this.#open(place);
      await world.setRunning(true);
      for (const tab of this.tabs.in(place)) if (!world.hasShell(tab.number)) await this.#logIn(tab);
    }
  }

  showTask(index: number): Promise<void> {
    this.#recorder.change({ current: index });
    return this.arrange();
  }

  async openTab(): Promise<void> {
    this.tabs.open();
    await this.shellWorld.open();
    await this.#logIn(this.tabs.current);
    await this.arrange();
  }

  resetTask(): Promise<void> {
    const { current } = this.#recorder.record;
    this.#recorder.addEntry({ kind: 'reset', journal: this.taskWorld.journal() });
    this.#recorder.changeTask({ chosen: undefined, journal: undefined });
    this.worlds.replace(current);
    for (const tab of this.tabs.in(current)) {
      tab.endCommand();
      if (this.worlds.hasBase) tab.place = 'base';
    }
    return this.arrange();
  }

  /** Makes the task's world again, as it was just before a command. */
  rewindTo(command: CommandEntry): Promise<void> {
    const { current } = this.#recorder.record;
    const journal = journalBefore(this.taskWorld.journal(), command);
    if (!journal) throw new RequestError('That command cannot be taken back; `reset` starts the task again.');
    for (const tab of this.tabs.in(current)) tab.endCommand();
    this.#recorder.markUndone(command);
    this.worlds.replace(current, journal);
    return this.arrange();
  }

  /** Takes a tab from the exam's base to a task's host. */
  async connect(
    tab: ShellTab,
    { task, host, user, command }: Extract<ProgramEvent, { kind: 'connect' }>,
  ): Promise<void> {
    tab.place = task;
    const world = this.worlds.at(task);
    await this.#open(task);
    if (world.stage) await world.send(tab.number, { kind: 'login', host, user });
    // As with the real ssh, the command gets a shell that has no aliases.
    if (world.stage && command) tab.typedAhead.unshift(`bash -c ${singleQuoted(command)}; exit`);
    if (!world.stage) tab.place = 'base';
    await this.arrange();
  }

  /** Follows the end of a tab's shell. False where that is the last one, which stays as it is. */
  async logOut(tab: ShellTab): Promise<boolean> {
    if (this.worlds.hasBase && tab.place !== 'base') {
      const request = this.requestOf(tab);
      const host = request?.kind === 'line' ? /@([^:]+)/.exec(request.request.prompt)?.[1] : undefined;
      tab.scrollback.write({ stream: 'stdout', text: `logout\nConnection to ${host} closed.\n` });
      tab.place = 'base';
    } else if (this.tabs.shown.length > 1) this.tabs.close(tab);
    else return false;
    await this.arrange();
    return true;
  }

  enter(text: string, { prompt, purpose }: LineRequest): void {
    const tab = this.tabs.current;
    if (purpose === 'input') tab.write({ stream: 'input', text: `${prompt}${text}\n` });
    else tab.scrollback.echo(prompt, text);
    if (purpose === 'continuation') tab.command?.addLine(text);
    if (purpose === 'command' && text.trim()) {
      const isElsewhere = tab.place !== this.#recorder.record.current;
      tab.command = this.#recorder.beginCommand({
        prompt,
        text,
        shell: this.#storedNumberOf(tab),
        otherTask: isElsewhere && tab.place !== 'base' ? tab.place : undefined,
        journalIndex: isElsewhere ? undefined : this.taskWorld.journal()?.entries.length,
      });
    }
    this.send({ kind: 'line', text });
  }

  /** Ctrl-C, with what had been typed on the line. */
  interrupt(typed: string): void {
    const tab = this.tabs.current;
    const request = this.requestOf(tab);
    if (request?.kind === 'line') {
      tab.scrollback.echo(request.request.prompt, `${typed}^C`);
      if (request.request.purpose === 'continuation') tab.endCommand();
      this.send({ kind: 'cancel' });
    } else if (!request || request.kind === 'pause') this.send({ kind: 'interrupt' });
  }

  /** The editor that was opened by this request, or else that of the tab in use. */
  editorOf(wanted?: EditRequest): OpenEditor | undefined {
    for (const tab of wanted ? this.tabs.all : [this.tabs.current]) {
      const request = this.requestOf(tab);
      if (request?.kind !== 'edit' || (wanted && request.request !== wanted)) continue;
      tab.editor ??= new OpenEditor(request, {
        send: (input) => this.send(input, tab),
        onEdit: (edit) => this.#recorder.addEntry({ kind: 'edit', ...edit }),
        onClose: (): void => {
          tab.editor = undefined;
        },
      });
      return tab.editor;
    }
    return undefined;
  }

  send(input: Input, tab = this.tabs.current): void {
    void this.#worldOf(tab).send(tab.number, input);
    this.#listener.onChange();
  }

  /** Echoes and records a trainer word. Gives the way to answer it, in the tab that is in use by then. */
  beginWord(text: string): (answer: string) => void {
    const tab = this.tabs.current;
    const request = this.requestOf(tab);
    const prompt = request?.kind === 'line' ? request.request.prompt : '';
    if (prompt) tab.scrollback.echo(prompt, text);
    const word = this.#recorder.beginCommand({ prompt, text, trainerWord: true, shell: this.#storedNumberOf(tab) });
    return (answer) => word.write(this.say(answer));
  }

  /** The trainer speaks. */
  say(text: string): OutputPart {
    const part: OutputPart = { stream: 'trainer', text: text.endsWith('\n') ? text : `${text}\n` };
    this.tabs.current.scrollback.write(part);
    return part;
  }

  catchUp(): void {
    for (const place of this.#placesInUse()) void this.worlds.at(place).catchUp();
  }

  /** Stops every clock and command for good, and records where. */
  async standStill(): Promise<void> {
    for (const world of this.worlds.all.values()) await world.setRunning(false);
    this.record();
  }

  /** Puts the journals and the tabs into the record. */
  record(): void {
    for (const [place, world] of this.worlds.all) {
      if (place === 'base') this.#recorder.change({ base: world.journal() });
      else this.#recorder.changeTask({ journal: world.journal() }, place);
    }
    this.#recorder.change({ shells: this.tabs.toRecord() });
  }

  #worldOf({ place }: ShellTab): TaskWorld {
    return this.worlds.at(place);
  }

  #storedNumberOf({ number }: ShellTab): number | undefined {
    return number === FIRST_SHELL ? undefined : number;
  }

  /** On an exam's base nobody waits for the task on screen: it is set up at the first `ssh`, and runs from then on. */
  #placesInUse(): Place[] {
    const onScreen = this.taskWorld.stage ? [this.#recorder.record.current] : [];
    return [...new Set([...this.tabs.shown.map(({ place }) => place), ...onScreen])];
  }

  async #open(place: Place): Promise<void> {
    const world = this.worlds.at(place);
    await world.open();
    for (const notice of [...world.notices.splice(0), ...this.#adoptQuestion(place)]) this.say(notice);
  }

  /** From now on the record has today's question. Gives what the learner must be told of that. */
  #adoptQuestion(place: Place): string[] {
    if (place === 'base') return [];
    const [task, question] = [this.#recorder.record.tasks[place], this.#options.questions[place]];
    const { stage } = this.worlds.at(place);
    if (!task || !question || !stage) return [];
    const { text, explanation, checksDigest } = question;
    const wasSeen = task.journal !== undefined;
    const notices = [
      ...(wasSeen && task.text !== text ? [TEXT_CHANGED] : []),
      ...((task.checksDigest ?? checksDigest) !== checksDigest ? [CHECKS_CHANGED] : []),
    ];
    const { solution, options } = stage;
    this.#recorder.changeTask({ text, explanation, checksDigest, solution, options }, place);
    return notices;
  }

  async #logIn(tab: ShellTab): Promise<void> {
    const world = this.#worldOf(tab);
    const question = world.stage?.question;
    if (!question) return;
    await world.send(tab.number, { kind: 'login', host: question.viaJumpHost ? JUMP_HOST.hostname : question.host });
  }

  #receive(place: Place, shell: number, event: ShellEvent): void {
    const tab = this.tabs.in(place).find(({ number }) => number === shell);
    if (!tab) return;
    switch (event.kind) {
      case 'output':
        tab.write(event);
        break;
      case 'cleared':
        tab.scrollback.clear();
        tab.command?.clearOutput();
        break;
      case 'help':
        this.#recorder.noteHelp(event.tool, event.args);
        break;
      case 'waiting':
        this.#shellWaits(tab);
        break;
      default:
        tab.requested.push(event);
    }
    this.#listener.onChange();
  }

  #shellWaits(tab: ShellTab): void {
    const request = this.#worldOf(tab).requestOf(tab.number);
    const isAtPrompt = request?.kind === 'line' && request.request.purpose === 'command';
    if (isAtPrompt) tab.endCommand(request.request.lastStatus);
    if (request) tab.editor?.hear(request);
    if (!request || request.kind === 'pause') return;
    if (isAtPrompt || request.kind !== 'line') this.#listener.onCommandEnd();
    this.#listener.onWait();
  }
}
