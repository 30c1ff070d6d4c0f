import { range } from 'es-toolkit';
import wrapAnsi from 'wrap-ansi';
import { linesOf } from '../../shell/bytes.ts';
import { bold } from './style.ts';
import { visibleOutput } from './visible.ts';
import { breakLine, fit, widthOf } from './width.ts';

/** Wraps at spaces, with `lead` before the first row and as much blank before the others. */
export function hang(lead: string, text: string, width: number): string[] {
  const indent = widthOf(lead);
  const rows = wrapAnsi(text, Math.max(8, width - indent), { hard: true }).split('\n');
  return rows.map((row, index) => (index === 0 ? lead : ' '.repeat(indent)) + row);
}

/** Styled lines, broken at the last column. */
export function broken(lines: readonly string[], width: number, indent = ''): string[] {
  const room = Math.max(2, width - widthOf(indent));
  return lines.flatMap((line) => breakLine(line, room).map((row) => indent + row));
}

/** Text that keeps its line breaks and spacing. */
export function verbatim(text: string, width: number, indent = ''): string[] {
  return broken(linesOf(text).map(visibleOutput), width, indent);
}

export function sideBySide(left: string[], right: string[], leftWidth: number, gutter: string): string[] {
  const height = Math.max(left.length, right.length);
  return Array.from({ length: height }, (_, row) => fit(left[row] ?? '', leftWidth) + gutter + (right[row] ?? ''));
}

/** Rows that depend only on the width. */
export type Content = (width: number) => string[];

/** Longer lines of prose are hard to follow. */
export const READING_WIDTH = 100;

/** Rows under a heading, after a blank row; nothing where there are no rows. */
export function section(heading: string, rows: string[]): string[] {
  return rows.length === 0 ? [] : ['', bold(heading), ...rows];
}

/** Lays texts out down the columns, as bash lists names. */
export function downColumns(cells: readonly string[], cellWidth: number, width: number): string[] {
  const height = Math.ceil(cells.length / Math.max(1, Math.floor(width / cellWidth)));
  return range(height).map((row) =>
    cells.flatMap((cell, index) => (index % height === row ? fit(cell, cellWidth) : [])).join(''),
  );
}
