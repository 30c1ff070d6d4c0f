import type { Binding } from '../input/bindings.ts';
import type { Key } from '../input/key-decoder.ts';
import { sideBySide } from '../text/rows.ts';

export interface Position {
  row: number;
  column: number;
}

export interface PaneView {
  rows: string[];
  cursor?: Position;
}

/** A rectangle of text that takes keys: the shell, the pager, the built-in editor, a choice. */
export interface Pane {
  bindings(): Binding[];
  /** A key that no binding took. */
  onKey?(key: Key): void;
  view(width: number, height: number): PaneView;
}

export function blank(height: number): string[] {
  return Array.from({ length: Math.max(0, height) }, () => '');
}

/** One view under another. The cursor is that of the last view that has one. */
export function stacked(...views: PaneView[]): PaneView {
  return views.reduce((above, below) => ({
    rows: [...above.rows, ...below.rows],
    cursor: below.cursor ? { ...below.cursor, row: below.cursor.row + above.rows.length } : above.cursor,
  }));
}

/** Puts rows of a known width to the left of a view. */
export function beside(left: string[], leftWidth: number, { rows, cursor }: PaneView): PaneView {
  return {
    rows: sideBySide(left, rows, leftWidth, ''),
    cursor: cursor && { ...cursor, column: cursor.column + leftWidth },
  };
}

export function inset(view: PaneView, columns: number): PaneView {
  return beside([], columns, view);
}
