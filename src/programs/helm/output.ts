import { dateParts } from '../../base/dates.ts';
import { toGoJson } from '../../base/go-format.ts';
import { toYaml } from '../../base/yaml/write.ts';
import { joinLines } from '../../shell/bytes.ts';
import { flag } from '../command-line/flags.ts';
import { HelmError } from './error.ts';

const FORMATS = ['table', 'json', 'yaml'];

export const OUTPUT_FLAGS = {
  output: flag.string('Print as table, json or yaml.', { short: 'o', default: 'table', values: FORMATS }),
};

export function checkFormat(output: string): void {
  if (!FORMATS.includes(output))
    throw new HelmError(`invalid argument "${output}" for "-o, --output" flag: invalid format type`);
}

/** JSON keeps the order of the fields, as Go's structs have it. */
export function formatted(output: string, data: unknown, table: () => string): string {
  checkFormat(output);
  if (output === 'table') return table();
  return output === 'yaml'
    ? toYaml(data)
    : `${toGoJson(data, 0, (object) => Object.entries(object).filter(([, value]) => value !== undefined))}\n`;
}

/** Every cell is padded, the last one too, and tabs part them. A cell of several lines is cut to its longest. */
export function helmTable(rows: readonly (readonly (string | number)[])[], widest = Number.POSITIVE_INFINITY): string {
  const fitted = (cell: string): string => {
    const width = Math.min(widest, Math.max(...cell.split('\n').map((line) => line.length)));
    return cell.length > width ? `${cell.slice(0, width - 3)}...` : cell;
  };
  const cells = rows.map((row) => row.map(String).map(fitted));
  const widthAt = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  return joinLines(cells.map((row) => row.map((cell, column) => cell.padEnd(widthAt(column))).join('\t')));
}

/** `Fri Dec 25 14:23:49 2026`. */
export function ansicTime(timestamp: string): string {
  const { weekday, day, month, year, clock } = dateParts(Date.parse(timestamp));
  return `${weekday} ${month} ${day.replace(/^0/, ' ')} ${clock} ${year}`;
}
