import type { SessionExtras, World } from '../../../world/world.ts';
import type { Bank } from '../../bank/bank.ts';
import type { Question } from '../../bank/question.ts';
import type { ToolContext } from '../../coach/tool.ts';
import type { AttemptRecord, Journal, Login } from '../../history/records.ts';
import type { Platform } from '../../platform.ts';
import { baseLoginPrograms, type HostNames, hostNamesOf } from '../exam-hosts.ts';
import { baseQuestion } from '../free-shells.ts';
import type { Mode } from '../plan.ts';
import type { Place } from '../shell-tabs.ts';
import { type ProgramEvent, type ShellEvent, TaskWorld } from './task-world.ts';

/** In milliseconds. By then the first prompt has been drawn. */
const BACKGROUND_DELAY = 150;

type Emit = (event: ProgramEvent) => void;

export interface AttemptWorldsOptions {
  mode: Mode;
  record: Readonly<AttemptRecord>;
  /** One for each task; undefined where a resumed attempt names a question that the bank no longer has. */
  questions: readonly (Question | undefined)[];
  bank: Bank;
  platform: Platform;
  /** What the trainer adds to a shell. */
  session(mode: Mode, isExamHost: boolean, context: ToolContext, emit: Emit): SessionExtras;
  onEvent(place: Place, shell: number, event: ShellEvent): void;
  onProgress(): void;
}

/** The world of each task of an attempt, and that of an exam's base. */
export class AttemptWorlds {
  readonly hasBase: boolean;
  readonly #options: AttemptWorldsOptions;
  readonly #hostNames: readonly HostNames[];
  readonly #worlds = new Map<Place, TaskWorld>();
  #isClosed = false;

  constructor(options: AttemptWorldsOptions) {
    const { record, questions } = options;
    this.#options = options;
    this.hasBase = record.tasks.some(({ examHost }) => examHost !== undefined);
    this.#hostNames = record.tasks.map(({ examHost }, index) => {
      const question = questions[index];
      return question && examHost ? hostNamesOf(question, examHost) : new Map();
    });
  }

  /** Those that have been asked for. */
  get all(): ReadonlyMap<Place, TaskWorld> {
    return this.#worlds;
  }

  at(place: Place): TaskWorld {
    const { base, tasks } = this.#options.record;
    return this.#worlds.get(place) ?? this.#add(place, place === 'base' ? base : tasks[place]?.journal);
  }

  /** Starts a world again, afresh or from a journal. */
  replace(place: Place, journal?: Journal): void {
    this.at(place).close();
    this.#add(place, journal);
  }

  /** Brings back a resumed attempt's other tasks while the learner reads, starting with the one on screen. */
  async replayInBackground(): Promise<void> {
    const { record, platform } = this.#options;
    const indexes = record.tasks.map((_, offset) => (record.current + offset) % record.tasks.length);
    for (const index of indexes.filter((each) => record.tasks[each]?.journal && !this.#worlds.get(each)?.stage)) {
      await platform.wait(BACKGROUND_DELAY);
      if (this.#isClosed) return;
      await this.at(index).open();
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const world of this.#worlds.values()) world.close();
  }

  #add(place: Place, journal: Journal | undefined): TaskWorld {
    const { platform, onEvent, onProgress } = this.#options;
    const world = new TaskWorld({
      question: () => this.#questionAt(place),
      journal,
      platform,
      session: (simulation, login, emit) => this.#sessionIn(place, simulation, login, emit),
      onEvent: (shell, event) => onEvent(place, shell, event),
      onProgress,
    });
    this.#worlds.set(place, world);
    return world;
  }

  #questionAt(place: Place): Question {
    if (place === 'base') return baseQuestion();
    const { questions, record } = this.#options;
    const question = questions[place];
    if (question) return question;
    const id = record.tasks[place]?.question.id;
    throw new Error(`the question ${id} is no longer in the bank (one of your own needs --questions)`);
  }

  #sessionIn(place: Place, world: World, login: Login, emit: Emit): SessionExtras {
    const { mode, bank, session } = this.#options;
    const context = { world, bank: () => bank, topic: this.#questionAt(place).summary.topic };
    if (place === 'base') {
      const { programs = [] } = session(mode, false, context, emit);
      return { programs: [...programs, ...baseLoginPrograms(this.#hostNames, emit)] };
    }
    const isExamHost = this.hasBase || login.mode === 'exam';
    return { ...session(login.mode ?? mode, isExamHost, context, emit), promptHosts: this.#hostNames[place] };
  }
}
