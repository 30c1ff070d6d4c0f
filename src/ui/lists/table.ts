import { accent, bold, dim, plain } from '../text/style.ts';
import { fit, widthOf } from '../text/width.ts';
import type { Selection } from './selection.ts';

export interface Column<T> {
  title: string;
  /** The one column without a width takes the rest of the row. */
  width?: number;
  alignRight?: boolean;
  /** Left out of a table that is narrower than this. */
  needs?: number;
  text(item: T, index: number): string;
}

const GAP = '  ';
const POINTER = '› ';
/** Beyond this the eye loses the row on its way across. */
const WIDEST = 124;

/** A heading, the items on show and a line that says how many are not. Only those on show are laid out. */
export function tableRows<T>(
  allColumns: readonly Column<T>[],
  items: readonly T[],
  selection: Selection,
  size: { width: number; height: number },
): string[] {
  const width = Math.min(size.width, WIDEST);
  const columns = allColumns.filter(({ needs = 0 }) => needs <= width);
  const fixed = columns.reduce((sum, column) => sum + (column.width ?? 0) + GAP.length, POINTER.length - GAP.length);
  const rowOf = (textOf: (column: Column<T>) => string): string =>
    columns
      .map((column) => {
        const room = column.width ?? Math.max(8, width - fixed);
        const text = textOf(column);
        return fit(column.alignRight ? ' '.repeat(Math.max(0, room - widthOf(text))) + text : text, room);
      })
      .join(GAP)
      .trimEnd();

  const overflows = items.length > size.height - 1;
  const height = Math.max(1, size.height - (overflows ? 2 : 1));
  const first = selection.firstShown(height);
  const rows = items.slice(first, first + height).map((item, offset) => {
    const index = first + offset;
    const row = rowOf((column) => column.text(item, index));
    return index === selection.index ? bold(accent(POINTER + plain(row))) : `  ${row}`;
  });
  const position = overflows ? [dim(`  ${first + 1}–${first + rows.length} of ${items.length}`)] : [];
  return [dim(`  ${rowOf((column) => column.title)}`), ...rows, ...position];
}
