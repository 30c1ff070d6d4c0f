import { messageOf } from '../../../base/text.ts';
import type { Download } from '../../../shell/terminal.ts';
import type { SessionExtras, World } from '../../../world/world.ts';
import type { Question } from '../../bank/question.ts';
import { faultLine } from '../../errors.ts';
import type { Input, Journal, Login } from '../../history/records.ts';
import type { Platform } from '../../platform.ts';
import { openStage, type Stage } from '../../stage/stage.ts';
import type { ReplayProgress } from '../live-attempt.ts';
import { Stopwatch } from '../stopwatch.ts';
import { JournaledWorld, type Pause, type ScreenEvent } from './journaled-world.ts';
import { replay } from './replay.ts';
import type { AwaitedDownload, Request } from './stepped-terminal.ts';

const DIVERGED =
  'The trainer or this question has changed since this attempt was saved, so the cluster may not be as you left ' +
  'it. Your transcript is kept. Look before you go on, or type `reset`.';
const CUT_OFF = 'A command was still running. It has been stopped at that point.';
/** In milliseconds. Drawing the progress takes longer than replaying most commands, so a short replay shows none. */
const PROGRESS_INTERVAL = 200;
const OFFLINE: Download = { outcome: 'refused', reason: 'this trainer has no network' };

/** What the trainer's own programs ask of the attempt, from inside a command line. */
export type ProgramEvent =
  /** A trainer word was reached, as in `kubectl apply -f a.yaml && check`. */
  | { kind: 'word'; line: string }
  | { kind: 'help'; tool: string; args: string }
  /** `ssh` on the exam's base. */
  | { kind: 'connect'; task: number; host: string; user: string; command: string };

/** `waiting` ends each step of a shell. */
export type ShellEvent = ScreenEvent | ProgramEvent | { kind: 'waiting' };

export interface TaskWorldOptions {
  /** Throws where the bank no longer has it. */
  question(): Question;
  /** What was done in it before, to be replayed. */
  journal: Journal | undefined;
  platform: Platform;
  /** What the trainer adds to each shell. */
  session(world: World, login: Login, emit: (event: ProgramEvent) => void): SessionExtras;
  /** Nothing that is replayed is told. */
  onEvent(shell: number, event: ShellEvent): void;
  onProgress(): void;
}

/** A question's world in real time: set up and replayed when first needed, then moved by input and the wall clock. */
export class TaskWorld {
  /** Absent until it is open, and where that failed. */
  stage: Stage | undefined;
  fault: string | undefined;
  replayed: ReplayProgress | undefined;
  /** What the learner has yet to be told about it. */
  readonly notices: string[] = [];
  readonly #options: TaskWorldOptions;
  readonly #stopwatch: Stopwatch;
  readonly #closing = new AbortController();
  readonly #pausesBeingTimed = new WeakSet<Pause>();
  readonly #downloadsBegun = new WeakSet<AwaitedDownload>();
  /** Shells whose input waits for its turn. */
  readonly #answered = new Set<number>();
  #journaled: JournaledWorld | undefined;
  #opening: Promise<void> | undefined;
  #turns = Promise.resolve();
  #isRunning = false;

  constructor(options: TaskWorldOptions) {
    this.#options = options;
    this.#stopwatch = new Stopwatch(options.platform);
  }

  open(): Promise<void> {
    this.#opening ??= this.#setUp().catch((error: unknown) => {
      if (this.#closing.signal.aborted) return;
      this.#options.platform.onFault?.(error);
      this.#leaveOut(messageOf(error));
    });
    return this.#opening;
  }

  /** Until a replay has reached its end, this is the journal that was stored. */
  journal(): Journal | undefined {
    return this.#journaled?.journal() ?? this.#options.journal;
  }

  hasShell(shell: number): boolean {
    return this.#journaled?.hasShell(shell) ?? false;
  }

  requestOf(shell: number): Request | undefined {
    return this.#answered.has(shell) ? undefined : this.#journaled?.requestOf(shell);
  }

  send(shell: number, input: Input): Promise<void> {
    this.#answered.add(shell);
    return this.#takeTurn(async (journaled) => {
      await this.#passTime(this.#stopwatch.stop());
      this.#answered.delete(shell);
      const isBusy = journaled.requestOf(shell)?.kind === 'pause' || journaled.downloads.has(shell);
      if (input.kind === 'interrupt' && isBusy) {
        this.#emit(shell, { kind: 'output', stream: 'stdout', text: '^C\n' });
      }
      await journaled.apply(shell, input);
    }, shell);
  }

  /** Brings its clock up to the wall clock. */
  catchUp(): Promise<void> {
    return this.#takeTurn(() => this.#passTime(this.#stopwatch.lap()));
  }

  /** A world that nobody looks at stands still, and its running commands are stopped. */
  setRunning(isRunning: boolean): Promise<void> {
    this.#isRunning = isRunning;
    return this.#takeTurn(async (journaled) => {
      if (isRunning) return;
      await this.#passTime(this.#stopwatch.stop());
      const busy = [...journaled.paused.map(({ shell }) => shell), ...journaled.downloads.keys()];
      for (const shell of busy) void this.send(shell, { kind: 'interrupt' });
    });
  }

  /** Before the final grading: no more input counts, and new Pods get time to start. */
  async allowGrace(): Promise<void> {
    await this.open();
    await this.#takeTurn(async () => this.stage?.allowGrace());
  }

  /** Ends a replay, and leaves the shells waiting for ever, unheard. */
  close(): void {
    this.#closing.abort();
  }

  async #setUp(): Promise<void> {
    const { question, journal, platform, session, onProgress } = this.#options;
    const { startTime, hasPast = false } = journal ?? { startTime: platform.now(), hasPast: true };
    let toldAt = platform.elapsed();
    const stage = await openStage(question(), startTime, hasPast);
    const { world } = stage;
    const origin = { startTime, hasPast };
    const journaled = new JournaledWorld(world, origin, {
      open: (shell, login, terminal) =>
        world.openShell({
          ...session(world, login, (event) => this.#emit(shell, event)),
          terminal,
          host: login.host,
          user: login.user,
          onFault: (error) => this.#noteFault(stage, error),
        }),
      onEvent: (shell, event) => this.#emit(shell, event),
    });
    if (journal) {
      const betweenSteps = async (done: number): Promise<void> => {
        this.replayed = { done, total: journal.entries.length };
        if (platform.elapsed() - toldAt >= PROGRESS_INTERVAL) {
          toldAt = platform.elapsed();
          onProgress();
        }
        await platform.wait(0);
        this.#closing.signal.throwIfAborted();
      };
      const { isSame, wasCutOff } = await replay(journaled, journal, { betweenSteps }).finally(() => {
        this.replayed = undefined;
      });
      if (!isSame) this.notices.push(DIVERGED);
      if (wasCutOff) this.notices.push(CUT_OFF);
    }
    this.stage = stage;
    this.#journaled = journaled;
    if (stage.setupFault) this.#leaveOut(stage.setupFault);
  }

  /** One thing moves the world at a time. After it, either a running command or the wall clock goes on. */
  #takeTurn(work: (journaled: JournaledWorld) => Promise<void>, shell?: number): Promise<void> {
    this.#turns = this.#turns.then(async () => {
      const [journaled, stage] = [this.#journaled, this.stage];
      if (!journaled || !stage || this.#closing.signal.aborted) return;
      await work(journaled).catch((error: unknown) => this.#noteFault(stage, error));
      for (const [waiting, download] of journaled.downloads) void this.#download(waiting, download);
      const pause = journaled.nextPause();
      if (this.#isRunning && pause) void this.#continueAfter(pause);
      else if (this.#isRunning) this.#stopwatch.start();
      if (shell !== undefined) this.#emit(shell, { kind: 'waiting' });
    });
    return this.#turns;
  }

  async #continueAfter(pause: Pause): Promise<void> {
    if (this.#pausesBeingTimed.has(pause)) return;
    this.#pausesBeingTimed.add(pause);
    await this.#options.platform.wait(pause.request.milliseconds);
    await this.#takeTurn(async (journaled) => {
      this.#pausesBeingTimed.delete(pause);
      if (this.#isRunning && journaled.nextPause() === pause) await journaled.continuePause();
    }, pause.shell);
  }

  /** Other shells and the clock go on meanwhile. What comes after Ctrl-C is dropped. */
  async #download(shell: number, awaited: AwaitedDownload): Promise<void> {
    if (this.#downloadsBegun.has(awaited)) return;
    this.#downloadsBegun.add(awaited);
    const result = (await this.#options.platform.download?.(awaited.request)) ?? OFFLINE;
    await this.#takeTurn(async (journaled) => {
      if (journaled.downloads.get(shell) !== awaited) return;
      await this.#passTime(this.#stopwatch.stop());
      await journaled.apply(shell, { kind: 'download', result });
    }, shell);
  }

  async #passTime(milliseconds: number): Promise<void> {
    const world = this.stage?.world;
    if (milliseconds > 0) await world?.advanceTo(world.clock.now() + milliseconds);
  }

  #emit(shell: number, event: ShellEvent): void {
    if (this.#journaled && !this.#closing.signal.aborted) this.#options.onEvent(shell, event);
  }

  #noteFault(stage: Stage, error: unknown): void {
    stage.noteFault(error);
    this.#options.platform.onFault?.(error);
  }

  #leaveOut(fault: string): void {
    this.fault = fault;
    this.notices.push(`${faultLine(fault)}\nThis task is left out of the score.`);
  }
}
