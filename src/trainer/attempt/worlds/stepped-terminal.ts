import type {
  Download,
  DownloadRequest,
  EditRequest,
  EditResult,
  LineRequest,
  LineResult,
  Stream,
  Terminal,
} from '../../../shell/terminal.ts';

/** What a shell waits for. A pause is a running command's look for Ctrl-C. */
export type Request =
  | { kind: 'line'; request: LineRequest; answer(result: LineResult): void }
  | { kind: 'edit'; request: EditRequest; answer(result: EditResult): void }
  | { kind: 'page'; text: string; answer(): void }
  | { kind: 'pause'; milliseconds: number; answer(result: 'continue' | 'interrupt'): void };

/** The trainer answers this itself, so to the learner the shell is only busy. */
export interface AwaitedDownload {
  request: DownloadRequest;
  answer(result: Download | 'interrupt'): void;
}

/** A terminal whose shell runs one step at a time: from an answer to its next request. */
export class SteppedTerminal implements Terminal {
  readonly interactive = true;
  readonly write: Terminal['write'];
  readonly clear: Terminal['clear'];
  /** Absent during a step. */
  request: Request | undefined;
  /** In place of a request. */
  awaitedDownload: AwaitedDownload | undefined;
  #step: { resolve(): void; reject(error: unknown): void } | undefined;

  constructor(screen: { write(text: string, stream: Stream): void; clear(): void }) {
    this.write = screen.write;
    this.clear = screen.clear;
  }

  /** The first step. The shell is never to end. */
  start(shell: () => Promise<never>): Promise<void> {
    return this.step(() => void shell().catch((error: unknown) => this.#step?.reject(error)));
  }

  /** Gives the shell its answer, and resolves when it asks again. */
  step(answer: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#step = { resolve, reject };
      this.request = undefined;
      this.awaitedDownload = undefined;
      answer();
    });
  }

  readLine(request: LineRequest): Promise<LineResult> {
    return new Promise((answer) => this.#ask({ kind: 'line', request, answer }));
  }

  edit(request: EditRequest): Promise<EditResult> {
    return new Promise((answer) => this.#ask({ kind: 'edit', request, answer }));
  }

  page(text: string): Promise<void> {
    return new Promise((answer) => this.#ask({ kind: 'page', text, answer }));
  }

  pause(milliseconds: number): Promise<'continue' | 'interrupt'> {
    return new Promise((answer) => this.#ask({ kind: 'pause', milliseconds, answer }));
  }

  awaitDownload(request: DownloadRequest): Promise<Download | 'interrupt'> {
    return new Promise((answer) => {
      this.awaitedDownload = { request, answer };
      this.#step?.resolve();
    });
  }

  #ask(request: Request): void {
    this.request = request;
    this.#step?.resolve();
  }
}
