import { NotSimulated } from '../../base/not-simulated.ts';
import { type Database, measure } from '../../kube/control-plane/etcd/databases.ts';
import type { Etcd, EtcdServer } from '../../kube/control-plane/etcd/etcd.ts';
import type { Invocation } from '../../shell/program.ts';
import { flag } from '../command-line/flags.ts';
import { EtcdError } from './common.ts';

export const RAFT_TERM = 2;
const BAD_FEATURE = 4;

export const WRITE_OUT_FLAG = flag.string('Print as simple, table or json.', {
  short: 'w',
  default: 'simple',
  values: ['simple', 'table', 'json'],
});

/** The keys are the columns, in camel case. */
type Row = Readonly<Record<string, string | number | boolean>>;

/** One answer in each format. Without `lines`, the simple format joins the cells of each row. */
export interface Answer {
  json: unknown;
  rows?: readonly Row[];
  lines?: readonly string[];
}

export function sizeText(bytes: number): string {
  const power = Math.floor(Math.log10(Math.max(bytes, 1)) / 3);
  const amount = bytes / 1000 ** power;
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

/** JSON has ids as numbers of 64 bits, where the tables have them in hex. */
export const idNumber = (hex: string): bigint => BigInt(`0x${hex}`);

export const clusterIdOf = ({ members }: Database): string => [...([...members.keys()][0] ?? '0')].reverse().join('');

export function headerOf({ databases }: Etcd, { database, member }: EtcdServer): Record<string, unknown> {
  return {
    cluster_id: idNumber(clusterIdOf(database)),
    member_id: idNumber(member.id),
    revision: measure(databases.contentsOf(database)).revision,
    raft_term: RAFT_TERM,
  };
}

function jsonText(value: unknown): string {
  const marked = JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? `\0${each}` : each));
  return marked.replace(/"\\u0000(\d+)"/g, '$1');
}

function boxed(rows: readonly Row[]): string[] {
  const keys = Object.keys(rows[0] ?? {});
  const heading = keys.map((key) => key.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toUpperCase());
  const cells = rows.map((row) => Object.values(row).map(String));
  const widths = heading.map((title, index) => Math.max(title.length, ...cells.map((row) => row[index]?.length ?? 0)));
  const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+`;
  const line = (row: string[]): string =>
    `| ${row.map((cell, index) => cell.padStart(widths[index] ?? 0)).join(' | ')} |`;
  const centred = heading.map((title, index) => title.padEnd(Math.ceil((title.length + (widths[index] ?? 0)) / 2)));
  return rows.length > 0 ? [rule, line(centred), rule, ...cells.map(line), rule] : [];
}

function linesOf(format: unknown, { json, rows, lines }: Answer): readonly string[] {
  if (format === 'json') return [jsonText(json)];
  if (format === 'simple') return lines ?? rows?.map((row) => Object.values(row).join(', ')) ?? [];
  if (format === 'table' && rows) return boxed(rows);
  if (format === 'table') throw new EtcdError('table not supported as output format', BAD_FEATURE);
  if (format === 'fields' || format === 'protobuf') throw new NotSimulated(`--write-out ${format}`, 'use json');
  throw new EtcdError('unsupported output format', BAD_FEATURE);
}

/** Prints as `--write-out` asks. */
export function writeOut({ io, format }: { io: Invocation; format: unknown }, answer: Answer): void {
  for (const line of linesOf(format, answer)) io.out(`${line}\n`);
}
