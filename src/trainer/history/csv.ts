import { printable } from '../../base/text.ts';
import type { AttemptSummary } from './summary.ts';

const BYTE_ORDER_MARK = '\uFEFF';
const COLUMNS = ['id', 'mode', 'startedAt', 'seconds', 'score', 'max', 'title'] as const;

/** A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe comes first. */
function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = /^\s*[=+\-@]|^\t/.test(value) ? `'${printable(value)}` : printable(value);
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180. Excel needs the mark to read text that is not ASCII; other readers are spared it where they can be. */
export function attemptsAsCsv(attempts: readonly AttemptSummary[]): string {
  const rows = [COLUMNS, ...attempts.map((attempt) => COLUMNS.map((column) => attempt[column]))];
  const text = rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('');
  return /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text;
}
