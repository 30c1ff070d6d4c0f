import type { EditRequest, EditResult, LineRequest, LineResult, Stream, Terminal } from '../../shell/terminal.ts';
import type { Platform } from '../platform.ts';
import type { Transcript } from './transcript.ts';

/** A question from the shell that the learner has yet to answer. */
export type Request =
  | { kind: 'line'; request: LineRequest; answer(result: LineResult): void }
  | { kind: 'edit'; request: EditRequest; answer(result: EditResult): void }
  | { kind: 'page'; text: string; answer(): void };

export interface TerminalListener {
  /** There is something new to draw. */
  onOutput(): void;
  /** The shell has begun to wait for the learner, or in a watch. */
  onWait(): void;
  /** The learner has answered. The shell goes on when this resolves. */
  onAnswer(): Promise<void>;
}

/** The terminal as a front end meets it: output goes to a transcript, and each question waits in `pending`. */
export class LearnerTerminal implements Terminal {
  readonly interactive = true;
  pending: Request | undefined;
  readonly #transcript: Transcript;
  readonly #platform: Platform;
  readonly #listener: TerminalListener;
  #interruption = new AbortController();
  #isClosed = false;

  constructor(transcript: Transcript, platform: Platform, listener: TerminalListener) {
    this.#transcript = transcript;
    this.#platform = platform;
    this.#listener = listener;
  }

  /** Ctrl-C for the running command. */
  interrupt(): void {
    this.#interruption.abort();
  }

  /** The shell is left waiting for ever, unheard. */
  close(): void {
    this.#isClosed = true;
    this.pending = undefined;
    this.interrupt();
  }

  write(text: string, stream: Stream): void {
    if (this.#isClosed) return;
    this.#transcript.write({ stream, text });
    this.#listener.onOutput();
  }

  clear(): void {
    if (this.#isClosed) return;
    this.#transcript.screenCleared();
    this.#listener.onOutput();
  }

  readLine(request: LineRequest): Promise<LineResult> {
    if (request.purpose === 'command' && !this.#isClosed) this.#transcript.commandEnded(request.lastStatus);
    return this.#ask((answer) => ({ kind: 'line', request, answer }));
  }

  async edit(request: EditRequest): Promise<EditResult> {
    const result = await this.#ask<EditResult>((answer) => ({ kind: 'edit', request, answer }));
    if (result.kind === 'saved') this.#transcript.fileSaved(request, result.content);
    return result;
  }

  page(text: string): Promise<void> {
    return this.#ask<void>((answer) => ({ kind: 'page', text, answer }));
  }

  async pause(milliseconds: number): Promise<'continue' | 'interrupt'> {
    const { signal } = this.#interruption;
    if (milliseconds > 0 && !this.#isClosed) this.#listener.onWait();
    await this.#platform.wait(milliseconds, signal);
    if (this.#isClosed) return new Promise(() => {});
    if (!signal.aborted) return 'continue';
    this.#interruption = new AbortController();
    this.write('^C\n', 'stdout');
    return 'interrupt';
  }

  async #ask<Result>(requestWith: (answer: (result: Result) => void) => Request): Promise<Result> {
    const result = await new Promise<Result>((resolve) => {
      if (this.#isClosed) return;
      this.#interruption = new AbortController();
      this.pending = requestWith((answer) => {
        this.pending = undefined;
        resolve(answer);
      });
      this.#listener.onWait();
    });
    await this.#listener.onAnswer();
    return result;
  }
}
