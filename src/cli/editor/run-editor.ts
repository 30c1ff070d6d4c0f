import path from 'node:path';
import { messageOf } from '../../base/text.ts';
import type { EditEnding, EditRequest } from '../../shell/terminal.ts';
import type { EditOptions, RunningEditor, Size } from '../../ui/host.ts';
import type { Key } from '../../ui/input/key-decoder.ts';
import { drawsInTerminal, type EditorCommand, nameOf } from './find-editor.ts';
import type { EditSession, Exit, Launch } from './launch.ts';
import { prepareNano } from './nano.ts';
import { prepareOther } from './other-editor.ts';
import type { Pane } from './pane.ts';
import { PrivateFolder } from './private-folder.ts';
import { isScriptableVim, prepareVim } from './vim/prepare-vim.ts';
import { runOnWholeScreen } from './whole-screen.ts';

/** Gives the real terminal to a program for as long as that runs. */
type LendTerminal = (work: () => Promise<Exit>) => Promise<Exit>;

type PaneModule = typeof import('./pane.ts');

let paneModule: Promise<PaneModule | undefined> | undefined;

function loadPane(): Promise<PaneModule | undefined> {
  paneModule ??= import('./pane.ts').catch(() => undefined);
  return paneModule;
}

async function prepare(editor: EditorCommand, session: EditSession): Promise<Launch> {
  if (/^(nano|pico)$/.test(nameOf(editor))) return prepareNano(session, editor);
  return (await isScriptableVim(editor)) ? prepareVim(session) : prepareOther(session, editor);
}

/** One run of the learner's editor, in a private folder and with a kubeconfig that reaches no real cluster. */
export class EditorRun implements RunningEditor {
  readonly closed: Promise<EditEnding>;
  readonly #editor: EditorCommand;
  readonly #options: EditOptions;
  readonly #lend: LendTerminal;
  readonly #ending = new AbortController();
  #size: Size;
  #pane: Pane | undefined;
  /** Until the pane is ready for them. */
  #typedAhead: Key[] | undefined = [];

  constructor(editor: EditorCommand, request: EditRequest, options: EditOptions, lend: LendTerminal) {
    this.#editor = editor;
    this.#options = options;
    this.#lend = lend;
    this.#size = options.size;
    const end = (): void => this.#ending.abort();
    process.once('exit', end);
    options.signal.addEventListener('abort', end);
    this.closed = this.#run(request)
      .catch((error: unknown): EditEnding => ({ kind: 'closed', failure: messageOf(error) }))
      .finally(() => {
        process.off('exit', end);
        end();
      });
  }

  type(key: Key): void {
    if (this.#typedAhead) this.#typedAhead.push(key);
    else this.#pane?.type(key);
  }

  resize(size: Size): void {
    this.#size = size;
    this.#pane?.resize(size);
  }

  async #run(request: EditRequest): Promise<EditEnding> {
    const editor = this.#editor;
    const { signal } = this.#ending;
    const panes = drawsInTerminal(editor) ? await loadPane() : undefined;
    signal.throwIfAborted();
    const folder = new PrivateFolder();
    signal.addEventListener('abort', () => {
      this.#pane?.kill();
      folder.remove();
    });
    const every = (milliseconds: number, work: () => void): void => this.#every(milliseconds, work);
    const own = await prepare(editor, { request, options: this.#options, folder, isInPane: Boolean(panes), every });
    signal.throwIfAborted();
    const launch = {
      ...own,
      args: [...editor.args, ...own.args],
      env: { ...own.env, KUBECONFIG: folder.file('kubeconfig', '') },
    };
    const exit = await (this.#runInPane(panes, launch) ??
      this.#lend(() => runOnWholeScreen(editor.file, launch, signal)));
    // What was written counts even when the editor then crashed, as it would on a real machine.
    await own.finish?.();
    if (exit.status === 0 && !exit.signal) return { kind: 'closed' };
    const how = exit.signal ? `was ended by ${exit.signal}` : `exited with status ${exit.status}`;
    return { kind: 'closed', failure: `${path.basename(editor.file)} ${how}` };
  }

  /** Undefined where the system gives no pseudo-terminal. */
  #runInPane(panes: PaneModule | undefined, launch: Launch): Promise<Exit> | undefined {
    try {
      this.#pane = panes && new panes.Pane(this.#editor.file, launch, this.#size, this.#options.onPicture);
    } catch {
      return undefined;
    }
    void this.#pane?.hasDrawn.then(() => {
      for (const key of this.#typedAhead ?? []) this.#pane?.type(key);
      this.#typedAhead = undefined;
    });
    return this.#pane?.exited;
  }

  #every(milliseconds: number, work: () => void): void {
    const timer = setInterval(() => {
      try {
        if (this.#ending.signal.aborted) clearInterval(timer);
        else work();
      } catch (error) {
        this.#options.onNotice(messageOf(error));
      }
    }, milliseconds).unref();
  }
}
