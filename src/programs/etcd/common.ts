import { FileError } from '../../shell/files.ts';
import type { Invocation } from '../../shell/program.ts';
import { CommandLineError } from '../command-line/command.ts';
import { flag } from '../command-line/flags.ts';

export const ETCD_TOOLS_VERSION = '3.6.5';

export class EtcdError extends Error {}

export const WRITE_OUT_FLAG = flag.string('Print as simple, table or json.', {
  short: 'w',
  default: 'simple',
  values: ['simple', 'table', 'json'],
});

export function errorText(error: unknown): string | undefined {
  const isReported = error instanceof EtcdError || error instanceof CommandLineError || error instanceof FileError;
  return isReported ? `Error: ${error.message}` : undefined;
}

export function logLine(io: Invocation, level: string, msg: string, fields: Record<string, string> = {}): void {
  io.err(`${JSON.stringify({ level, ts: new Date(io.now()).toISOString(), msg, ...fields })}\n`);
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

type Row = Readonly<Record<string, string | number | boolean>>;

function boxed(rows: readonly Row[]): string {
  const keys = Object.keys(rows[0] ?? {});
  const heading = keys.map((key) => key.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toUpperCase());
  const cells = rows.map((row) => Object.values(row).map(String));
  const widths = heading.map((title, index) => Math.max(title.length, ...cells.map((row) => row[index]?.length ?? 0)));
  const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+`;
  const line = (row: string[]): string =>
    `| ${row.map((cell, index) => cell.padStart(widths[index] ?? 0)).join(' | ')} |`;
  const centred = heading.map((title, index) => title.padEnd(Math.ceil((title.length + (widths[index] ?? 0)) / 2)));
  return [rule, line(centred), rule, ...cells.map(line), rule].join('\n');
}

/** Prints as `--write-out` asks. The keys are the columns, in camel case. */
export function writeOut(io: Invocation, format: unknown, rows: readonly Row[]): void {
  if (rows.length === 0) return;
  if (format === 'table') io.out(`${boxed(rows)}\n`);
  else if (format === 'json') io.out(`${JSON.stringify(rows.length === 1 ? rows[0] : rows)}\n`);
  else if (format === 'simple') for (const row of rows) io.out(`${Object.values(row).join(', ')}\n`);
  else throw new EtcdError('unsupported output format');
}
