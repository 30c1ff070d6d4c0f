import type { Program } from '../../shell/program.ts';
import { JUMP_HOST } from '../../world/layout.ts';
import type { Backstage } from '../ahead/backstage.ts';
import type { Bank } from '../bank/bank.ts';
import type { Tool } from '../coach/tool.ts';
import { programOf } from '../coach/tools.ts';
import type { Journal } from '../history/records.ts';
import type { Platform } from '../platform.ts';
import type { Stage } from '../stage/stage.ts';
import { JournaledTerminal } from './journaled-terminal.ts';
import { LearnerTerminal } from './learner-terminal.ts';
import type { Transcript } from './transcript.ts';
import { WorldPace } from './world-pace.ts';

/** What a task needs of the attempt that it is part of. */
export interface TaskHost {
  readonly platform: Platform;
  readonly backstage: Backstage;
  readonly coaching: boolean;
  readonly wordNames: readonly string[];
  /** The words that also work as commands, in pipes and redirections. */
  readonly tools: readonly Tool[];
  readonly bank: Bank;
  onOutput(): void;
  onWait(): void;
  /** A trainer word was reached inside a command line, as in `kubectl apply -f a.yaml && check`. */
  onWord(line: string): void;
  onHelp(kind: string, text: string): void;
  /** The top-level shell has ended. */
  onExit(): void;
}

/** The learner's shell in a task's world, from its set-up until it is reset or the attempt ends. */
export class TaskRun {
  readonly stage: Stage;
  readonly terminal: LearnerTerminal;
  readonly pace: WorldPace;
  /** Resolves when the journal has been replayed, and says whether that gave what it once did. */
  readonly replayed: Promise<boolean>;
  readonly #journaled: JournaledTerminal;
  readonly #journal: Journal;
  readonly #host: TaskHost;

  /** @param breathe Comes before each step of the replay. */
  constructor(stage: Stage, journal: Journal, transcript: Transcript, host: TaskHost, breathe: () => Promise<void>) {
    this.stage = stage;
    this.#journal = journal;
    this.#host = host;
    this.pace = new WorldPace(stage.world, host.platform);
    let onLive = (): void => {};
    this.terminal = new LearnerTerminal(transcript, host.platform, {
      onOutput: host.onOutput,
      onWait: (): void => {
        if (this.terminal.pending) this.pace.start();
        onLive();
        host.onWait();
      },
      onAnswer: () => this.pace.stop().catch((error: unknown) => this.noteFault(error)),
    });
    this.#journaled = new JournaledTerminal(this.terminal, stage.world, journal, breathe);
    this.replayed = new Promise((resolve, reject) => {
      onLive = (): void => resolve(!this.#journaled.hasDiverged);
      this.#serve().catch(reject);
    });
  }

  get isReplaying(): boolean {
    return this.#journaled.isReplaying;
  }

  noteFault(error: unknown): void {
    this.stage.noteFault(error);
    this.#host.platform.onFault?.(error);
  }

  async allowGrace(): Promise<void> {
    try {
      await this.pace.stop();
      await this.stage.allowGrace();
    } catch (error) {
      this.noteFault(error);
    }
  }

  /** A task's world stands still while another is on screen. */
  async standStill(): Promise<void> {
    if (!this.terminal.pending) this.terminal.interrupt();
    await this.pace.stop();
    this.markTime();
  }

  /** Notes how far the world has come, so that a replay ends there. */
  markTime(): void {
    if (!this.#journaled.isReplaying) this.#journal.time = this.stage.world.clock.now();
  }

  /** `exit` leaves the attempt, and the same shell, with its variables, is there when it is resumed. */
  async #serve(): Promise<void> {
    const { world, question } = this.stage;
    const shell = world.openShell({
      terminal: this.#journaled,
      host: question.viaJumpHost ? JUMP_HOST.hostname : question.host,
      programs: this.#host.wordNames.map((name) => this.#programFor(name)),
      coaching: this.#host.coaching,
      onFault: (error) => this.noteFault(error),
    });
    for (;;) {
      await shell.interact();
      if (!this.#journaled.isReplaying) this.#host.onExit();
    }
  }

  #programOfTool(tool: Tool): Program {
    const { world, question } = this.stage;
    const { name, run } = programOf(tool, { world, bank: () => this.#host.bank, topic: question.summary.topic });
    return {
      name,
      run: async (invocation): Promise<number> => {
        const status = await run(invocation);
        const isHelpTaken = tool.isHelp && status === 0 && !this.#journaled.isReplaying;
        if (isHelpTaken) this.#host.onHelp(name, invocation.args.join(' '));
        return status;
      },
    };
  }

  #programFor(name: string): Program {
    const tool = this.#host.tools.find((each) => each.name === name);
    if (tool) return this.#programOfTool(tool);
    return {
      name,
      run: ({ args }): number => {
        if (!this.#journaled.isReplaying) this.#host.onWord([name, ...args].join(' '));
        return 0;
      },
    };
  }
}
