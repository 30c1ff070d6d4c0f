import { SECOND } from '../../base/clock.ts';
import { counted } from '../../base/text.ts';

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

function unitsIn(milliseconds: number): Record<'days' | 'hours' | 'minutes' | 'seconds', number> {
  const seconds = Math.floor(milliseconds / SECOND);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  return { days: Math.floor(hours / 24), hours, minutes, seconds };
}

/** Such as `3min 20s`, in systemd's words. The longer ago, the coarser. */
export function timeSpan(milliseconds: number): string {
  const { days, hours, minutes, seconds } = unitsIn(milliseconds);
  if (days >= 7) return `${counted(Math.floor(days / 7), 'week')} ${counted(days % 7, 'day')}`;
  if (days >= 2) return `${days} days`;
  if (hours >= 25) return `1 day ${hours - 24}h`;
  if (hours >= 6) return `${hours}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}min`;
  if (minutes >= 5) return `${minutes}min`;
  return minutes >= 1 ? `${minutes}min ${seconds % 60}s` : `${seconds}s`;
}

/** Such as `3 days,  4:05`, as `uptime` has it. */
export function uptimeText(milliseconds: number): string {
  const { days, hours, minutes } = unitsIn(milliseconds);
  const clock = `${String(hours % 24).padStart(2)}:${String(minutes % 60).padStart(2, '0')}`;
  return `${days > 0 ? `${counted(days, 'day')}, ` : ''}${hours % 24 > 0 ? clock : `${minutes % 60} min`}`;
}
