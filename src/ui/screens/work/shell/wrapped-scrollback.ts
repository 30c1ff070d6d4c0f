import type { ScrollbackLine } from '../../../../trainer/attempt/live-attempt.ts';
import { styledPrompt } from '../../../text/highlight.ts';
import { pageRows, speech } from '../../../text/markdown.ts';
import { dim } from '../../../text/style.ts';
import { visible, visibleOutput } from '../../../text/visible.ts';
import { breakLine } from '../../../text/width.ts';

type Lines = readonly ScrollbackLine[];

/** A row of the wrapped text. */
interface Mark {
  line: number;
  row: number;
}

function wrap({ kind, prompt = '', text }: ScrollbackLine, width: number): string[] {
  if (kind === 'trainer') return speech(text, width);
  if (kind === 'lesson') return [dim('┄'.repeat(width)), ...pageRows(text, width)];
  if (kind !== 'command') return breakLine(visibleOutput(text), width);
  // A paste that was cancelled comes as one entry.
  return text
    .split('\n')
    .flatMap((line, index) => breakLine((index === 0 ? styledPrompt(prompt) : '') + visible(line), width));
}

/** Where the learner has left the window. It holds lines themselves, so it stays put as lines come and go. */
export interface ScrollPosition {
  /** The top row, while scrolled back. */
  held?: { line: ScrollbackLine; row: number };
  /** The last line before Ctrl-L. What was there can still be scrolled back to. */
  lastCleared?: ScrollbackLine;
}

const wrapped = new WeakMap<ScrollbackLine, { width: number; rows: string[] }>();

/** A window on what a shell has printed. Only the lines on show are wrapped, so its cost does not grow with them. */
export class WrappedScrollback {
  constructor(
    private readonly lines: Lines,
    private readonly position: ScrollPosition,
    private readonly width: number,
  ) {}

  get isScrolled(): boolean {
    return this.heldTop() !== undefined;
  }

  /** The position after a move by `rows`, up when negative, in a window of `height` rows. */
  scrolled(rows: number, height: number): ScrollPosition {
    const live = this.liveTop(height);
    const next = this.step(this.heldTop() ?? live, rows);
    const isAbove = next.line < live.line || (next.line === live.line && next.row < live.row);
    const line = this.lines[next.line];
    return { ...this.position, held: isAbove && line ? { line, row: next.row } : undefined };
  }

  window(height: number): string[] {
    const top = this.heldTop() ?? this.liveTop(height);
    const rows: string[] = [];
    for (let line = top.line; line < this.lines.length && rows.length < height; line++) {
      const first = line === top.line ? top.row : 0;
      rows.push(...this.rowsOf(line).slice(first, first + height - rows.length));
    }
    return rows;
  }

  private heldTop(): Mark | undefined {
    const { held } = this.position;
    const line = held ? this.lines.lastIndexOf(held.line) : -1;
    return held && line >= 0 ? { line, row: held.row } : undefined;
  }

  private liveTop(height: number): Mark {
    const { lastCleared } = this.position;
    const top = this.step({ line: this.lines.length, row: 0 }, -height);
    const cleared = lastCleared ? this.lines.indexOf(lastCleared, top.line) : -1;
    return cleared < 0 ? top : { line: cleared + 1, row: 0 };
  }

  private step(from: Mark, rows: number): Mark {
    let line = from.line;
    let row = from.row + rows;
    while (row < 0 && line > 0) row += this.rowsOf(--line).length;
    while (line < this.lines.length && row >= this.rowsOf(line).length) row -= this.rowsOf(line++).length;
    return { line, row: Math.max(0, row) };
  }

  private rowsOf(index: number): string[] {
    const line = this.lines[index];
    if (!line) return [];
    const known = wrapped.get(line);
    if (known?.width === this.width) return known.rows;
    const rows = wrap(line, this.width);
    wrapped.set(line, { width: this.width, rows });
    return rows;
  }
}
