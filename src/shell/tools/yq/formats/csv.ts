import { YqError } from '../error.ts';
import { childNamed, keyOf, listOf, mapOf, type Node, scalar, stringNode } from '../node.ts';
import { tagOfPlain } from '../values.ts';

function rowsOf(text: string, separator: string): string[][] {
  const field = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\n]*))(${separator}|\\n)`, 'g');
  const rows: string[][] = [[]];
  for (const [, quoted, plain = '', ending] of `${text.replace(/^\ufeff|\r/g, '')}\n`.matchAll(field)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? plain);
    if (ending === '\n') rows.push([]);
  }
  return rows.filter((row) => row.length > 1 || row[0]);
}

/** A list of maps, whose keys the first row gives. */
export function readTable(text: string, separator: string): Node[] {
  const [header, ...rows] = rowsOf(text, separator);
  if (!header) return [];
  const records = rows.map((row, index) => {
    if (row.length !== header.length) throw new YqError(`record on line ${index + 2}: wrong number of fields`);
    return mapOf(row.map((cell, column) => [header[column] ?? '', scalar(tagOfPlain(cell), cell)]));
  });
  return [listOf(records)];
}

function notScalars(index: number, { tag }: Node): YqError {
  return new YqError(
    `csv encoding only works for arrays of scalars (string/numbers/booleans), child[${index}] is a ${tag}`,
  );
}

function cellsOf(list: Node): Node[][] {
  const [first] = list.children;
  if (!first || first.kind === 'scalar') return first ? [list.children] : [];
  const header = first.children.map(keyOf);
  const rows = list.children.map((row, index) => {
    if (first.kind === 'seq' && row.kind !== 'seq') throw notScalars(index, row);
    if (first.kind === 'seq') return row.children;
    if (row.kind === 'map') return header.map(({ value }) => childNamed(row, value) ?? stringNode(''));
    throw new YqError(
      `csv object encoding only works for arrays of flat objects (string key => string/numbers/boolean value), child[${index}] is a ${row.tag}`,
    );
  });
  return first.kind === 'map' ? [header, ...rows] : rows;
}

export function writeTable(node: Node, separator: string): string {
  if (node.kind === 'scalar') return `${node.value}\n`;
  if (node.kind !== 'seq') throw new YqError(`csv encoding only works for arrays, got: ${node.tag}`);
  const field = (cell: Node, index: number): string => {
    if (cell.kind !== 'scalar') throw notScalars(index, cell);
    const { value } = cell;
    return value.includes(separator) || /^\s|["\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
  };
  return cellsOf(node)
    .map((row) => `${row.map(field).join(separator)}\n`)
    .join('');
}
