import type { ScrollbackLine } from '../../trainer/attempt/live-attempt.ts';
import { speech } from '../text/markdown.ts';
import { accent, bold, good } from '../text/style.ts';
import { visible, visibleOutput } from '../text/visible.ts';
import { breakLine } from '../text/width.ts';

type Lines = readonly ScrollbackLine[];

/** A row of the wrapped text. */
interface Mark {
  line: number;
  row: number;
}

/** Coloured as Ubuntu colours its own. */
export function styledPrompt(prompt: string): string {
  const [, login, folder, sign] = /^(\S+@[^\s:]+):(.*)([$#] )$/.exec(prompt) ?? [];
  if (login === undefined || folder === undefined) return visibleOutput(prompt);
  return `${bold(good(visible(login)))}:${bold(accent(visible(folder)))}${sign}`;
}

function wrap({ kind, prompt = '', text }: ScrollbackLine, width: number): string[] {
  if (kind === 'trainer') return speech(text, width);
  if (kind !== 'command') return breakLine(visibleOutput(text), width);
  // A paste that was cancelled comes as one entry.
  return text
    .split('\n')
    .flatMap((line, index) => breakLine((index === 0 ? styledPrompt(prompt) : '') + visible(line), width));
}

/** A window on what a shell has printed. Only the lines on show are wrapped, so its cost does not grow with them. */
export class Scrollback {
  private readonly wrapped = new WeakMap<ScrollbackLine, { width: number; rows: string[] }>();
  /** The top row while scrolled back. It holds the line itself, so it stays put as lines come and go. */
  private held: { line: ScrollbackLine; row: number } | undefined;
  private lastCleared: ScrollbackLine | undefined;

  constructor(private readonly lines: () => Lines) {}

  get isScrolled(): boolean {
    return this.heldTop() !== undefined;
  }

  follow(): void {
    this.held = undefined;
  }

  /** Starts an empty screen. What was there can still be scrolled back to. */
  clear(): void {
    this.lastCleared = this.lines().at(-1);
  }

  /** Moves by `rows`, up when negative, in a window of `height` rows. */
  scroll(rows: number, width: number, height: number): void {
    const live = this.liveTop(width, height);
    const next = this.step(this.heldTop() ?? live, rows, width);
    const isAbove = next.line < live.line || (next.line === live.line && next.row < live.row);
    const line = this.lines()[next.line];
    this.held = isAbove && line ? { line, row: next.row } : undefined;
  }

  window(width: number, height: number): string[] {
    const top = this.heldTop() ?? this.liveTop(width, height);
    const rows: string[] = [];
    for (let line = top.line; line < this.lines().length && rows.length < height; line++) {
      const first = line === top.line ? top.row : 0;
      rows.push(...this.rowsOf(line, width).slice(first, first + height - rows.length));
    }
    return rows;
  }

  private heldTop(): Mark | undefined {
    const line = this.held ? this.lines().lastIndexOf(this.held.line) : -1;
    return this.held && line >= 0 ? { line, row: this.held.row } : undefined;
  }

  private liveTop(width: number, height: number): Mark {
    const top = this.step({ line: this.lines().length, row: 0 }, -height, width);
    const cleared = this.lastCleared ? this.lines().indexOf(this.lastCleared, top.line) : -1;
    return cleared < 0 ? top : { line: cleared + 1, row: 0 };
  }

  private step(from: Mark, rows: number, width: number): Mark {
    const count = this.lines().length;
    let line = from.line;
    let row = from.row + rows;
    while (row < 0 && line > 0) row += this.rowsOf(--line, width).length;
    while (line < count && row >= this.rowsOf(line, width).length) row -= this.rowsOf(line++, width).length;
    return { line, row: Math.max(0, row) };
  }

  private rowsOf(index: number, width: number): string[] {
    const line = this.lines()[index];
    if (!line) return [];
    const known = this.wrapped.get(line);
    if (known?.width === width) return known.rows;
    const rows = wrap(line, width);
    this.wrapped.set(line, { width, rows });
    return rows;
  }
}
