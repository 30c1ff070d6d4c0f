import type { Completion } from '../../../shell/terminal.ts';
import type { LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import type { Binding } from '../../input/bindings.ts';
import type { Key } from '../../input/key-decoder.ts';
import { candidateRows } from '../../line/completion.ts';
import { editLine, type LineOutcome } from '../../line/line-editor.ts';
import { type LineState, newLine } from '../../line/line-state.ts';
import { viewBuffer } from '../../panes/buffer-view.ts';
import { type Pane, type PaneView, stacked } from '../../panes/pane.ts';
import { Scrollback, styledPrompt } from '../../panes/scrollback.ts';
import { hang } from '../../text/rows.ts';
import { bold, caution, inverse } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

const CANDIDATE_ROWS = 20;

/** The scrollback and the line being typed. What is typed while a command runs waits, as in a terminal. */
export class ShellPane implements Pane {
  private line: LineState = newLine();
  private candidates: string[] = [];
  private readonly scrollback = new Scrollback(() => this.attempt.state().scrollback);
  /** The room that the scrollback had when it was last drawn. */
  private room = { width: 80, height: 20 };

  constructor(private readonly attempt: LiveAttempt) {}

  get isLineEmpty(): boolean {
    return this.line.buffer.text === '' && !this.line.search;
  }

  bindings(): Binding[] {
    const scroll = (pages: number) => (): void => {
      const { width, height } = this.room;
      this.scrollback.scroll(pages * Math.max(1, height - 1), width, height);
    };
    return [
      { keys: ['pageup', 'shift-pageup'], does: 'scroll back', run: scroll(-1) },
      { keys: ['pagedown', 'shift-pagedown'], does: 'scroll forward', quiet: true, run: scroll(1) },
    ];
  }

  onKey(key: Key): void {
    const { activity, commandHistory } = this.attempt.state();
    // The history grows after Enter, once the shell has seen where the command ends.
    if (this.line.position === this.line.history.length && this.line.history.length !== commandHistory.length) {
      this.line = { ...this.line, history: [...commandHistory], position: commandHistory.length };
    }
    const completes = activity.kind === 'prompt' && activity.purpose === 'command';
    const complete = (line: string): Completion => this.attempt.complete(line);
    const { state, effect, list = [] } = editLine(this.line, key, completes ? complete : undefined);
    this.line = state;
    this.candidates = list;
    this.scrollback.follow();
    this.act(effect);
  }

  view(width: number, height: number): PaneView {
    const input = this.inputView(width, height);
    const below = candidateRows(this.candidates, width, Math.min(CANDIDATE_ROWS, height - input.rows.length));
    this.room = { width, height: height - input.rows.length - below.length };
    if (this.scrollback.isScrolled) {
      return {
        rows: [...this.scrollback.window(width, height - 1), inverse(' Scrolled back: PgDn or any key returns ')],
      };
    }
    return stacked({ rows: this.scrollback.window(width, this.room.height) }, input, { rows: below });
  }

  private act(effect: LineOutcome['effect']): void {
    const { text } = this.line.buffer;
    if (effect === 'submit' || effect === 'interrupt') this.line = newLine([], this.line);
    // A paste often ends in a line break, and Enter then adds no empty line.
    if (effect === 'submit') this.attempt.submit(text.replace(/\n$/, ''));
    else if (effect === 'interrupt') this.attempt.interrupt(text);
    else if (effect === 'end') this.attempt.endInput();
    else if (effect === 'clear') this.scrollback.clear();
  }

  private prompt(): string {
    const { activity } = this.attempt.state();
    const { search } = this.line;
    if (search) return `(${search.failed ? 'failed ' : ''}reverse-i-search)\`${visible(search.query)}': `;
    if (activity.kind === 'confirm') return bold('[y/N] ');
    return activity.kind === 'prompt' ? styledPrompt(activity.prompt) : '';
  }

  /** No more rows than the pane has, among them the cursor's. */
  private inputView(width: number, height: number): PaneView {
    const { activity } = this.attempt.state();
    const question = activity.kind === 'confirm' ? hang('', bold(caution(visible(activity.question))), width) : [];
    const prompt = this.prompt();
    const line = viewBuffer(this.line.buffer, (index) => (index === 0 ? prompt : ''), width, height);
    const cursorRow = question.length + line.cursor.row;
    const first = Math.max(0, cursorRow - height + 1);
    return {
      rows: [...question, ...line.rows].slice(first, first + height),
      cursor: { ...line.cursor, row: cursorRow - first },
    };
  }
}
