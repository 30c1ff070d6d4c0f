import type { Position } from '../host.ts';
import { visible } from '../text/visible.ts';
import { breakLine, widthOf } from '../text/width.ts';
import { type Buffer, forward } from './buffer.ts';

interface BufferView {
  rows: string[];
  cursor: Position;
}

/** Where the cursor falls when `before` is wrapped. A wide character under it may have moved to the next row. */
function cursorAfter(before: string, under: string, width: number): Position {
  const rows = breakLine(before, width);
  const column = widthOf(rows.at(-1) ?? '');
  const wraps = column + Math.max(1, widthOf(under)) > width;
  return wraps ? { row: rows.length, column: 0 } : { row: rows.length - 1, column };
}

/**
 * Wraps the lines round the cursor: at most `reach` on each side, so that a huge paste costs no more than a small one.
 * `lead` gives what stands before a line, such as the prompt or the line's number.
 */
export function viewBuffer(buffer: Buffer, lead: (line: number) => string, width: number, reach: number): BufferView {
  const lines = buffer.text.split('\n');
  const linesBefore = buffer.text.slice(0, buffer.cursor).split('\n');
  const current = linesBefore.length - 1;
  const wrap = (from: number, to: number): string[] =>
    lines.slice(from, to).flatMap((line, index) => breakLine(lead(from + index) + visible(line), width));

  const under = buffer.text.slice(buffer.cursor, forward(buffer)).trim();
  const cursor = cursorAfter(lead(current) + visible(linesBefore.at(-1) ?? ''), under, width);
  const above = wrap(Math.max(0, current - reach), current);
  const own = wrap(current, current + 1);
  if (cursor.row === own.length) own.push('');
  return {
    rows: [...above, ...own, ...wrap(current + 1, current + 1 + reach)],
    cursor: { row: above.length + cursor.row, column: cursor.column },
  };
}
