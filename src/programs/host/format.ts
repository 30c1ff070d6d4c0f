import { SECOND } from '../../base/clock.ts';

/** Rows as lines, with one space between columns. `alignment` has an `r` for each column that is set to the right. */
export function columns(rows: readonly (readonly (string | number)[])[], alignment = '', gap = ' '): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, String(cell).length);
  }
  const pad = (cell: string, index: number): string =>
    alignment[index] === 'r' ? cell.padStart(widths[index] ?? 0) : cell.padEnd(widths[index] ?? 0);
  return rows.map((row) => row.map(String).map(pad).join(gap).trimEnd());
}

/** Such as `4.5G` or `512M`. */
export function humanBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const amount = bytes / 1024 ** power;
  return power === 0 ? String(bytes) : `${amount.toFixed(amount < 10 ? 1 : 0)}${'KMGT'[power - 1]}`;
}

/** Such as `3min 20s`, in systemd's words. */
export function timeSpan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / SECOND);
  if (seconds < 60) return `${seconds}s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}min ${seconds % 60}s`;
  return `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}min`;
}
