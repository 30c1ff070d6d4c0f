import { type AttemptRecord, type CommandEntry, FIRST_SHELL, type OutputPart } from '../history/records.ts';
import type { CommandRecorder } from './command-recorder.ts';
import type { OpenEditor } from './open-editor.ts';
import { Scrollback } from './scrollback.ts';
import type { ProgramEvent } from './worlds/task-world.ts';

/** The index of a task, or the exam's base. */
export type Place = number | 'base';

/** One of the learner's terminals. Its number is also that of its shell in the world where it is. */
export class ShellTab {
  readonly number: number;
  readonly scrollback: Scrollback;
  place: Place;
  /** Lines that wait their turn. */
  typedAhead: string[] = [];
  /** What the running command line has asked for, to be done when it ends. */
  requested: (Exclude<ProgramEvent, { kind: 'help' }> | { kind: 'exited' })[] = [];
  /** The command that is running. */
  command: CommandRecorder | undefined;
  editor: OpenEditor | undefined;

  constructor(number: number, place: Place, earlier: readonly CommandEntry[]) {
    this.number = number;
    this.place = place;
    this.scrollback = new Scrollback(earlier.filter(({ shell = FIRST_SHELL }) => shell === number));
  }

  write(part: OutputPart): void {
    this.scrollback.write(part);
    this.command?.write(part);
  }

  endCommand(status?: number): void {
    this.command?.end(status);
    this.command = undefined;
    this.editor?.end();
    this.editor = undefined;
  }
}

function commandsOf(tasks: AttemptRecord['tasks']): CommandEntry[] {
  const commands = tasks.flatMap(({ transcript }) => transcript.filter((entry) => entry.kind === 'command'));
  return commands.sort((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0));
}

/** The terminals of an attempt. Each task has its own, but an exam's start on base, and stay when the task changes. */
export class ShellTabs {
  readonly #record: Readonly<AttemptRecord>;
  readonly #hasBase: boolean;
  #all: ShellTab[];
  #chosen: number;

  constructor(record: Readonly<AttemptRecord>, hasBase: boolean) {
    this.#record = record;
    this.#hasBase = hasBase;
    this.#all = (record.shells?.open ?? []).map(({ number, place }) => this.#newTab(number, place));
    this.#chosen = record.shells?.current ?? FIRST_SHELL;
  }

  get all(): readonly ShellTab[] {
    return this.#all;
  }

  /** Those of the task on screen, by number. There is always one. */
  get shown(): ShellTab[] {
    const shown = this.#all.filter(({ place }) => this.#hasBase || place === this.#record.current);
    return shown.length > 0 ? shown.sort((a, b) => a.number - b.number) : [this.#add(FIRST_SHELL)];
  }

  get current(): ShellTab {
    const { shown } = this;
    return shown.find(({ number }) => number === this.#chosen) ?? shown[0] ?? this.#add(FIRST_SHELL);
  }

  in(place: Place): ShellTab[] {
    return this.#all.filter((tab) => tab.place === place);
  }

  choose(number: number): void {
    this.#chosen = number;
  }

  /** Opens one with the lowest free number, and goes to it. */
  open(): void {
    const taken = this.shown.map(({ number }) => number);
    this.#chosen = FIRST_SHELL;
    while (taken.includes(this.#chosen)) this.#chosen++;
    this.#add(this.#chosen);
  }

  close(tab: ShellTab): void {
    this.#all = this.#all.filter((each) => each !== tab);
  }

  /** What was entered, oldest first. With a terminal for each task, the task on screen comes last. */
  commandHistory(): string[] {
    const { tasks, current } = this.#record;
    const isLast = (index: number): boolean => this.#hasBase || index === current;
    const groups = [tasks.filter((_, index) => !isLast(index)), tasks.filter((_, index) => isLast(index))];
    return groups.flatMap(commandsOf).map(({ text }) => text);
  }

  toRecord(): AttemptRecord['shells'] {
    return { current: this.current.number, open: this.#all.map(({ number, place }) => ({ number, place })) };
  }

  #add(number: number): ShellTab {
    const tab = this.#newTab(number, this.#hasBase ? 'base' : this.#record.current);
    this.#all.push(tab);
    return tab;
  }

  #newTab(number: number, place: Place): ShellTab {
    const tasks = this.#record.tasks.filter((_, index) => this.#hasBase || index === place);
    return new ShellTab(number, place, commandsOf(tasks));
  }
}
