import { chunk, sum } from 'es-toolkit';
import { DAY } from '../../base/clock.ts';
import { dateParts } from '../../base/dates.ts';
import { sumOf } from '../../base/sums.ts';
import { accountName } from '../accounts.ts';
import { type FileStat, isFolder } from '../files.ts';
import { joinPath, parentOf } from '../paths.ts';
import { defineTool, type ToolRun } from './tool.ts';

const BLOCK = 4096;
const SCREEN_WIDTH = 78;
const RECENT = 182 * DAY;

export interface Entry {
  name: string;
  path: string;
  stat: FileStat;
  link: string | undefined;
}

export function entryAt({ io: { files }, options }: ToolRun, path: string, name: string): Entry | undefined {
  const link = options.has('L') ? undefined : files.linkTarget(path);
  const stat = files.stat(link === undefined ? path : parentOf(files.resolve(path)));
  if (!stat) return undefined;
  if (link !== undefined) return { name, path, link, stat: { ...stat, kind: 'file', mode: 0o777, size: link.length } };
  return { name, path, link, stat };
}

export function modeText({ stat: { kind, mode }, link }: Entry): string {
  const type = kind === 'folder' ? 'd' : '-';
  const letters = mode & 0o2000 ? 'rwxrwsrwx' : 'rwxrwxrwx';
  const bits = [...letters].map((letter, index) => (mode & (0o400 >> index) ? letter : '-')).join('');
  return (link === undefined ? type : 'l') + (mode & 0o1000 ? bits.replace(/x$/, 't') : bits);
}

function sizeText(bytes: number, isHuman: boolean): string {
  const power = isHuman && bytes > 0 ? Math.floor(Math.log2(bytes) / 10) : 0;
  if (power === 0) return String(bytes);
  const amount = bytes / 1024 ** power;
  return `${amount < 10 ? (Math.ceil(amount * 10) / 10).toFixed(1) : Math.ceil(amount)}${' KMGT'[power]}`;
}

function timeText(time: number, now: number): string {
  const { day, month, year, clock } = dateParts(time);
  return `${month} ${day.replace(/^0/, ' ')} ${now - time < RECENT ? clock.slice(0, 5) : year.padStart(5)}`;
}

function nameText({ options }: ToolRun, { name, stat, link }: Entry): string {
  if (link !== undefined) return options.has('l') ? `${name} -> ${link}` : name + (options.has('F') ? '@' : '');
  if (stat.kind === 'folder') return options.has('F', 'p') ? `${name}/` : name;
  return options.has('F') && stat.mode & 0o111 ? `${name}*` : name;
}

function longLines(tool: ToolRun, entries: readonly Entry[]): string[] {
  const { io, options } = tool;
  const account = (database: 'passwd' | 'group', id: number): string =>
    options.has('n') ? String(id) : accountName(io.files, database, id);
  const rows = entries.map(({ stat }) => [
    account('passwd', stat.uid),
    account('group', stat.gid),
    sizeText(stat.size, options.has('h')),
  ]);
  const [owners = 0, groups = 0, sizes = 0] = [0, 1, 2].map((column) =>
    Math.max(0, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return entries.map((entry, index) => {
    const [owner = '', group = '', size = ''] = rows[index] ?? [];
    const links = entry.stat.kind === 'folder' ? 2 : 1;
    const time = timeText(entry.stat.modified, io.now());
    return [
      modeText(entry),
      links,
      owner.padEnd(owners),
      group.padEnd(groups),
      size.padStart(sizes),
      time,
      nameText(tool, entry),
    ].join(' ');
  });
}

/** The fewest rows that fit, filled downwards. */
function inColumns(names: readonly string[]): string[] {
  for (let height = 1; height < names.length; height++) {
    const columns = chunk(names, height);
    const widths = columns.map((column) => Math.max(...column.map((name) => name.length)) + 2);
    if (sum(widths) > SCREEN_WIDTH) continue;
    const rowAt = (row: number): string =>
      columns.map((column, index) => (column[row] ?? '').padEnd(widths[index] ?? 0)).join('');
    return Array.from({ length: height }, (_, row) => rowAt(row).trimEnd());
  }
  return [...names];
}

function ordered({ options }: ToolRun, entries: readonly Entry[]): Entry[] {
  const sorted = entries.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  if (options.has('t')) sorted.sort((a, b) => b.stat.modified - a.stat.modified);
  if (options.has('S')) sorted.sort((a, b) => b.stat.size - a.stat.size);
  return options.has('r') ? sorted.reverse() : sorted;
}

function linesFor(tool: ToolRun, entries: readonly Entry[]): string[] {
  if (tool.options.has('l', 'n')) return longLines(tool, entries);
  const names = entries.map((entry) => nameText(tool, entry));
  return tool.io.stdoutIsTerminal && tool.io.terminal.interactive && !tool.options.has('1') ? inColumns(names) : names;
}

/** A block of lines for the folder, and with -R one for each folder below it. */
function folderBlocks(tool: ToolRun, path: string, hasHeading: boolean): string[][] {
  const { io, options } = tool;
  const names = tool.attempt(`cannot open directory '${path}'`, () => io.files.list(path));
  if (!names) return [];
  const visible = names.filter((name) => options.has('a', 'A') || !name.startsWith('.'));
  const shown = options.has('a') ? ['.', '..', ...visible] : visible;
  const entries = ordered(
    tool,
    shown.flatMap((name) => entryAt(tool, joinPath(path, name), name) ?? []),
  );
  const bytes = sumOf(entries, ({ stat, link }) => (link ? 0 : Math.ceil(stat.size / BLOCK) * BLOCK));
  const total = options.has('l') ? [`total ${options.has('h') ? sizeText(bytes, true) : bytes / 1024}`] : [];
  const below = options.has('R')
    ? entries.filter(({ name, stat }) => stat.kind === 'folder' && !/^\.\.?$/.test(name))
    : [];
  const block = [...(hasHeading ? [`${path}:`] : []), ...total, ...linesFor(tool, entries)];
  return [block, ...below.flatMap((folder) => folderBlocks(tool, folder.path, true))];
}

export const ls = defineTool('ls', {
  options: 'l a|all A|almost-all h|human-readable d|directory R|recursive r|reverse t S n 1 F|classify p L|dereference',
  respell: (args) => args.filter((arg) => !/^--color=(auto|never|none)$/.test(arg)),
  run(tool): void {
    const { io, options } = tool;
    const paths = options.operands.length > 0 ? options.operands : ['.'];
    const named = paths.flatMap((path) => {
      const entry = entryAt(tool, path, path);
      if (!entry) tool.failToFind(`cannot access '${path}'`, path);
      return entry ?? [];
    });
    const isOpened = ({ path, link }: Entry): boolean =>
      !options.has('d') && isFolder(io.files, path) && !(link && options.has('l'));
    const entries = ordered(tool, named);
    const plain = entries.filter((entry) => !isOpened(entry));
    const folders = entries
      .filter(isOpened)
      .flatMap(({ path }) => folderBlocks(tool, path, paths.length > 1 || options.has('R')));
    const blocks = plain.length > 0 ? [linesFor(tool, plain), ...folders] : folders;
    tool.printLines(blocks.flatMap((block, index) => (index > 0 ? ['', ...block] : block)));
    if (tool.status !== 0) tool.status = 2;
  },
});
