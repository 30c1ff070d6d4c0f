import type { EditEnding, EditorCall, EditorReply } from '../../shell/terminal.ts';
import type { EditEntry, Input } from '../history/records.ts';
import type { Request } from './worlds/stepped-terminal.ts';

type EditorRequest = Extract<Request, { kind: 'edit' }>;

interface EditorListener {
  send(input: Input): void;
  onEdit(edit: Pick<EditEntry, 'path' | 'before' | 'after'>): void;
  onClose(): void;
}

interface PendingCall {
  call: EditorCall;
  signal?: AbortSignal;
  resolve(reply: EditorReply): void;
}

/** A command that an editor runs has no terminal, so what it asks of one is turned down. */
function refusalOf({ kind }: Request): Input {
  if (kind === 'edit') return { kind: 'failed', reason: 'an editor is open already' };
  return { kind: kind === 'page' ? 'paged' : 'end' };
}

/** Passes an editor's calls to its shell one at a time, and brings the replies back. */
export class OpenEditor {
  /** The one that opened it. It stands for the shell until the editor closes, however often the shell asks again. */
  readonly request: EditorRequest;
  readonly #listener: EditorListener;
  /** The shell is working on the first. */
  readonly #pending: PendingCall[] = [];
  #result: EditEnding | undefined;

  constructor(request: EditorRequest, listener: EditorListener) {
    this.request = request;
    this.#listener = listener;
  }

  call(call: EditorCall, signal?: AbortSignal): Promise<EditorReply> {
    return new Promise((resolve) => {
      this.#pending.push({ call, signal, resolve });
      if (this.#pending.length === 1) this.#goOn();
    });
  }

  /** Takes effect after the calls that were made. A command that is still running is stopped. */
  close(result: EditEnding): void {
    this.#result = result;
    if (this.#pending.length === 0) this.#goOn();
  }

  /** After each step of the shell. */
  hear(request: Request): void {
    const [first] = this.#pending;
    if (!first) return;
    const reply = request.kind === 'edit' ? request.request.reply : undefined;
    if (reply) this.#answer(first, reply);
    else if (request.kind !== 'pause') this.#listener.send(refusalOf(request));
    else if (this.#result || first.signal?.aborted) this.#listener.send({ kind: 'interrupt' });
  }

  /** The command that opened it is over, without a word from the editor. */
  end(): void {
    for (const { resolve } of this.#pending.splice(0)) resolve({ kind: 'refused', reason: 'the shell has gone' });
  }

  #answer({ call, resolve }: PendingCall, reply: EditorReply): void {
    if (call.kind === 'write' && reply.kind === 'written') this.#noteEdit(call.path, reply.before, reply.after);
    this.#pending.shift();
    resolve(reply);
    this.#goOn();
  }

  #goOn(): void {
    const [next] = this.#pending;
    const result = this.#result;
    if (next) this.#listener.send(next.call);
    else if (result) {
      const { path, content } = this.request.request;
      if (result.kind === 'saved') this.#noteEdit(path, content, result.content);
      this.#listener.onClose();
      this.#listener.send(result);
    }
  }

  #noteEdit(path: string, before: string, after: string): void {
    if (after !== before) this.#listener.onEdit({ path, before, after });
  }
}
