import { fnv32 } from '../../../base/random.ts';
import { withDownloads } from '../../../shell/downloads.ts';
import type { Shell } from '../../../shell/shell-options.ts';
import type { Stream, Terminal } from '../../../shell/terminal.ts';
import type { World } from '../../../world/world.ts';
import { FIRST_SHELL, type Input, type Journal, type JournalEntry, type Login } from '../../history/records.ts';
import { type AwaitedDownload, type Request, SteppedTerminal } from './stepped-terminal.ts';

export type ScreenEvent =
  | { kind: 'output'; stream: Stream; text: string }
  | { kind: 'cleared' }
  /** `exit` at the top level. The shell stays, with its variables, until another login takes its number. */
  | { kind: 'exited' };

export interface ShellOpener {
  open(shell: number, login: Login, terminal: Terminal): Shell;
  onEvent(shell: number, event: ScreenEvent): void;
}

/** With the question, all that a world follows from. */
export type Origin = Pick<Journal, 'startTime' | 'hasPast'>;

export interface Pause {
  shell: number;
  request: Extract<Request, { kind: 'pause' }>;
}

/** The call that gives an input to the shell, where it suits what the shell waits for. */
function answerWith(input: Input, { request, awaitedDownload }: SteppedTerminal): (() => void) | undefined {
  switch (input.kind) {
    case 'line':
    case 'end':
      return request?.kind === 'line' ? () => request.answer(input) : undefined;
    case 'cancel':
      return request?.kind === 'line' ? () => request.answer({ kind: 'interrupt' }) : undefined;
    case 'paged':
      return request?.kind === 'page' ? request.answer : undefined;
    case 'download':
      return awaitedDownload && (() => awaitedDownload.answer(input.result));
    case 'interrupt':
      if (awaitedDownload) return () => awaitedDownload.answer('interrupt');
      return request?.kind === 'pause' ? () => request.answer('interrupt') : undefined;
    case 'login':
      return undefined;
    default:
      return request?.kind === 'edit' ? () => request.answer(input) : undefined;
  }
}

/**
 * A world with its shells, of which one runs at a time. It moves only by `apply`, `continuePause` and its clock, and
 * writes all three down, so the same calls bring the same world back. Callers await each before the next.
 */
export class JournaledWorld {
  readonly world: World;
  readonly #origin: Origin;
  readonly #opener: ShellOpener;
  readonly #terminals = new Map<number, SteppedTerminal>();
  readonly #entries: JournalEntry[] = [];
  /** The longest waiting first. */
  #paused: Pause[] = [];
  /** Both count from the last entry. */
  #pauses = 0;
  #seen = 0;

  constructor(world: World, origin: Origin, opener: ShellOpener) {
    this.world = world;
    this.#origin = origin;
    this.#opener = opener;
  }

  /** A digest of the output since the last answer, by which a replay is compared. */
  get seen(): number {
    return this.#seen;
  }

  get paused(): readonly Pause[] {
    return this.#paused;
  }

  hasShell(shell: number): boolean {
    return this.#terminals.has(shell);
  }

  requestOf(shell: number): Request | undefined {
    return this.#terminals.get(shell)?.request;
  }

  /** By the number of each shell that waits for one. */
  get downloads(): ReadonlyMap<number, AwaitedDownload> {
    return new Map(
      [...this.#terminals].flatMap(([shell, { awaitedDownload }]) =>
        awaitedDownload ? [[shell, awaitedDownload] as const] : [],
      ),
    );
  }

  /** A command that only looks for Ctrl-C goes before one that waits, so a watch does not slow another shell. */
  nextPause(): Pause | undefined {
    return this.#paused.find(({ request }) => request.milliseconds === 0) ?? this.#paused[0];
  }

  async continuePause(): Promise<void> {
    const pause = this.nextPause();
    if (!pause) return;
    this.#pauses++;
    await this.#step(pause.shell, (terminal) => terminal.step(() => pause.request.answer('continue')));
  }

  /** False where the shell is not waiting for such an input, which then counts for nothing. */
  async apply(shell: number, input: Input): Promise<boolean> {
    if (input.kind === 'login') {
      this.#record(shell, input);
      await this.#logIn(shell, input);
      return true;
    }
    const waiting = this.#terminals.get(shell);
    const answer = waiting && answerWith(input, waiting);
    if (!answer) return false;
    this.#record(shell, input);
    await this.#step(shell, (terminal) => terminal.step(answer));
    return true;
  }

  /** Its list of entries is the one that goes on growing. */
  journal(): Journal {
    const isRunning = [...this.#terminals.values()].some(({ request }) => !request || request.kind === 'pause');
    return {
      ...this.#origin,
      time: this.world.clock.now(),
      seen: isRunning ? undefined : this.#seen,
      stoppedAfter: isRunning ? this.#pauses : undefined,
      entries: this.#entries,
    };
  }

  #logIn(number: number, login: Login): Promise<void> {
    const { onEvent } = this.#opener;
    const terminal = new SteppedTerminal({
      write: (text, stream): void => {
        this.#seen = fnv32(`${this.#seen}${text}`);
        onEvent(number, { kind: 'output', stream, text });
      },
      clear: () => onEvent(number, { kind: 'cleared' }),
    });
    this.#terminals.set(number, terminal);
    const shell = this.#opener.open(
      number,
      login,
      withDownloads(terminal, (request) => terminal.awaitDownload(request)),
    );
    return this.#step(number, () =>
      terminal.start(async () => {
        for (;;) {
          await shell.interact();
          onEvent(number, { kind: 'exited' });
        }
      }),
    );
  }

  async #step(shell: number, step: (terminal: SteppedTerminal) => Promise<void>): Promise<void> {
    const terminal = this.#terminals.get(shell);
    if (!terminal) return;
    this.#paused = this.#paused.filter((pause) => pause.shell !== shell);
    await step(terminal);
    const { request } = terminal;
    if (request?.kind === 'pause') this.#paused.push({ shell, request });
  }

  #record(shell: number, input: Input): void {
    const place = { shell: shell === FIRST_SHELL ? undefined : shell, pauses: this.#pauses || undefined };
    this.#pauses = 0;
    if (input.kind === 'interrupt') {
      this.#entries.push({ kind: 'interrupt', ...place });
      return;
    }
    this.#entries.push({ ...input, ...place, time: this.world.clock.now(), seen: this.#seen });
    this.#seen = 0;
  }
}
