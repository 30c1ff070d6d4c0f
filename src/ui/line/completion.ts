import { compareText } from '../../base/text.ts';
import type { Completion } from '../../shell/terminal.ts';
import { downColumns } from '../text/rows.ts';
import { visible } from '../text/visible.ts';
import { widthOf } from '../text/width.ts';
import { type Buffer, replace } from './buffer.ts';

function commonPrefix(a: string, b: string): string {
  let prefix = '';
  for (const character of a) {
    if (!b.startsWith(character, prefix.length)) break;
    prefix += character;
  }
  return prefix;
}

/** Completes as far as the candidates agree. Where that adds nothing, gives them to be listed. */
export function completeWord(
  buffer: Buffer,
  complete: (line: string) => Completion,
): { buffer: Buffer; list: string[] } {
  const { start, candidates } = complete(buffer.text.slice(0, buffer.cursor));
  const words = [...new Set(candidates)].sort(compareText);
  if (words.length === 0) return { buffer, list: [] };
  const prefix = words.reduce(commonPrefix);
  if (words.length === 1) {
    const ending = /[/=]$/.test(prefix) ? '' : ' ';
    const end = buffer.cursor + (ending !== '' && buffer.text[buffer.cursor] === ' ' ? 1 : 0);
    return { buffer: replace(buffer, start, end, prefix + ending), list: [] };
  }
  if (prefix.length > buffer.cursor - start) return { buffer: replace(buffer, start, buffer.cursor, prefix), list: [] };
  const folder = prefix.lastIndexOf('/') + 1;
  return { buffer, list: words.map((word) => word.slice(folder) || word) };
}

export function candidateRows(candidates: string[], width: number, maxRows: number): string[] {
  if (maxRows < 1) return [];
  const words = candidates.map(visible);
  const cell = Math.min(width, words.reduce((widest, word) => Math.max(widest, widthOf(word)), 0) + 2);
  const columns = Math.floor(width / cell);
  const shown = words.length > columns * maxRows ? words.slice(0, columns * (maxRows - 1)) : words;
  const rows = downColumns(shown, cell, width).map((row) => row.trimEnd());
  return shown.length < words.length ? [...rows, `… and ${words.length - shown.length} more`] : rows;
}
