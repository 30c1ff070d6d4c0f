// What a person does in an editor, said by the lines that they would look for, so that it suits any seed's text.

import * as z from 'zod';
import { linesOf } from '../../shell/bytes.ts';
import { oneOrMore, scalarText } from '../grader/probe.ts';

const ACTIONS = ['before', 'after', 'under', 'becomes', 'remove', 'replace', 'write'] as const;

const lines = z.string().min(1).optional();

export const editSchema = z
  .strictObject({
    at: oneOrMore(scalarText).optional().describe('How a line starts. In a list, each is found below the one before.'),
    before: lines.describe('Lines to put above it, indented as it is.'),
    after: lines.describe('Lines to put below it and what is nested under it, indented as it is.'),
    under: lines.describe('Lines to nest under it, first.'),
    becomes: lines.describe('Lines in place of it and what is nested under it.'),
    remove: z.literal(true).optional().describe('Takes it out, with what is nested under it.'),
    replace: scalarText.optional().describe('Text to change, where it first stands from that line on.'),
    with: scalarText.optional(),
    write: lines.describe('All of the text.'),
  })
  .refine((edit) => ACTIONS.filter((action) => edit[action] !== undefined).length === 1, {
    message: `needs just one of ${ACTIONS.join(', ')}`,
  })
  .refine((edit) => (edit.replace === undefined) === (edit.with === undefined), '`replace` and `with` go together')
  .refine((edit) => edit.at !== undefined || (edit.write ?? edit.replace) !== undefined, 'needs `at`');

export type LineEdit = z.infer<typeof editSchema>;

/** The text lacks what an edit looks for. */
export class EditMisfit extends Error {}

/** A line, from the column at which the looked-for text starts, with the lines that are nested under it. */
interface Block {
  row: number;
  column: number;
  end: number;
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The dash of a list item may be left out of what is looked for. */
function columnIn(line: string, start: string): number {
  const indent = indentOf(line);
  if (line.startsWith(start, indent)) return indent;
  return line.startsWith(`- ${start}`, indent) ? indent + 2 : -1;
}

function endOfBlock(rows: readonly string[], row: number, column: number): number {
  // kubectl writes a list's dashes in the column of its key.
  const opensList = rows[row]?.endsWith(':') && !rows[row].startsWith('- ', column);
  const isNested = (line: string): boolean =>
    line.trim() !== '' &&
    (indentOf(line) > column || Boolean(opensList && line.startsWith('- ', column) && indentOf(line) === column));
  const end = rows.findIndex((line, index) => index > row && !isNested(line));
  return end < 0 ? rows.length : end;
}

function findBlock(rows: readonly string[], starts: readonly string[]): Block {
  let [row, column] = [-1, 0];
  for (const start of starts) {
    const above = row;
    row = rows.findIndex((line, index) => index > above && columnIn(line, start) >= 0);
    if (row < 0) throw new EditMisfit(`no line starts with \`${start}\``);
    column = columnIn(rows[row] ?? '', start);
  }
  return { row, column, end: endOfBlock(rows, row, column) };
}

/** What takes the block's place, without its indentation. */
function newRows([first = '', ...nested]: readonly string[], edit: LineEdit): string[] {
  const { remove, becomes, before = '', under = '', after = '' } = edit;
  if (remove) return [];
  if (becomes) return linesOf(becomes);
  const joinsList = under.startsWith('- ') && !nested[0]?.startsWith(' ');
  const added = linesOf(under).map((line) => (joinsList ? line : `  ${line}`));
  return [...linesOf(before), first, ...added, ...nested, ...linesOf(after)];
}

function applyEdit(text: string, edit: LineEdit): string {
  if (edit.write !== undefined) return edit.write;
  const rows = text.split('\n');
  const { row, column, end } = findBlock(rows, edit.at ?? ['']);
  if (edit.replace !== undefined) {
    const { replace: old, with: replacement = '' } = edit;
    const index = rows.findIndex((line, each) => each >= row && line.includes(old));
    if (index < 0) throw new EditMisfit(`no line has \`${old}\``);
    return rows.with(index, rows[index]?.replace(old, () => replacement) ?? '').join('\n');
  }
  const margin = rows[row]?.slice(0, column) ?? '';
  const block = rows.slice(row, end).map((line) => line.slice(column));
  const made = newRows(block, edit).map((line, index) => (index === 0 ? margin : ' '.repeat(column)) + line);
  // Where the first key of a list item goes, its dash moves to the next.
  const next = rows[end];
  if (made.length === 0 && next && indentOf(next) === column) rows[end] = margin + next.slice(column);
  return rows.toSpliced(row, end - row, ...made).join('\n');
}

/** Throws an EditMisfit. */
export function applyEdits(text: string, edits: readonly LineEdit[]): string {
  return edits.reduce(applyEdit, text);
}
