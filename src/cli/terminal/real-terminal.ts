import { writeSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EditRequest } from '../../shell/terminal.ts';
import type { EditOptions, Host, RunningEditor, Size } from '../../ui/host.ts';
import { ESC, RESET } from '../../ui/text/style.ts';
import { findEditor } from '../editor/find-editor.ts';
import { EditorRun } from '../editor/run-editor.ts';

/** The alternate screen, bracketed paste, and no wrapping at the margin: a row of the wrong width spoils only itself. */
const TAKE = `${ESC}[?1049h${ESC}[?2004h${ESC}[?7l${ESC}[2J`;
/** What an editor that crashed may have left on: mouse and focus reports, key modes, a scrolling region. */
const EDITOR_MODES_OFF = `${ESC}[?1000;1002;1003;1004;1006;1l${ESC}>${ESC}[>4;m${ESC}7${ESC}[r${ESC}8`;
const GIVE_BACK = `${RESET}${ESC}[?7h${ESC}[?2004l${ESC}[?1049l${ESC}[?25h`;

const isWindows = process.platform === 'win32';

/** The process's terminal, from `take` until `giveBack`. */
export class RealTerminal implements Host {
  readonly color = !process.env.NO_COLOR;
  private state: 'free' | 'held' | 'lent' = 'free';
  private lastLoan: Promise<unknown> = Promise.resolve();
  private announceReset = (): void => {};

  get isLent(): boolean {
    return this.state === 'lent';
  }

  size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  write(data: string): void {
    if (this.state === 'held') process.stdout.write(data);
  }

  onInput(listener: (chunk: string) => void): void {
    process.stdin.setEncoding('utf8').on('data', listener);
  }

  onReset(listener: () => void): void {
    this.announceReset = listener;
    process.stdout.on('resize', listener);
  }

  take(): void {
    this.state = 'held';
    process.stdin.setRawMode(true).resume();
    process.stdout.write(TAKE);
    this.announceReset();
  }

  /** Safe to call at any time, also while the process exits or after the terminal has gone. */
  giveBack(): void {
    if (this.state === 'free') return;
    const modes = this.isLent ? EDITOR_MODES_OFF + GIVE_BACK : GIVE_BACK;
    this.state = 'free';
    try {
      // In this order, so that a line typed as soon as the old screen is back reaches the learner's shell whole.
      process.stdin.setRawMode(false).pause();
      writeSync(process.stdout.fd, modes);
    } catch {
      // A terminal that has hung up needs no restoring.
    }
  }

  edit(request: EditRequest, options: EditOptions): RunningEditor | undefined {
    const editor = findEditor(request.editor, { env: process.env, isWindows });
    return editor && new EditorRun(editor, request, options, (work) => this.lendInTurn(work));
  }

  /** Stops the whole process group, as the terminal itself would: `npm start` must stop with us. */
  suspend(): void {
    if (isWindows) return;
    const wasHeld = this.state === 'held';
    if (wasHeld) this.giveBack();
    const listeners = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP');
    process.kill(wasHeld ? 0 : process.pid, 'SIGTSTP');
    for (const listener of listeners) process.on('SIGTSTP', listener);
    if (!wasHeld) return;
    // The window may have changed its size while another job had it.
    process.kill(process.pid, 'SIGWINCH');
    this.take();
  }

  /** An attempt may be resumed with an editor open in each shell. */
  private lendInTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.lastLoan.then(() => this.lend(work));
    this.lastLoan = result.catch(() => {});
    return result;
  }

  private async lend<Result>(work: () => Promise<Result>): Promise<Result> {
    this.giveBack();
    this.state = 'lent';
    // Node stops reading a paused stdin only on its next turn; before that it would steal the editor's input.
    await nextTurn();
    try {
      return await work();
    } finally {
      if (this.isLent) {
        process.stdout.write(EDITOR_MODES_OFF);
        this.take();
      }
    }
  }
}
