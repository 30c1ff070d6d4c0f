import wrapAnsi from 'wrap-ansi';
import { accent, bad, bold, good } from './style.ts';
import { linesOf, visible, visibleOutput } from './visible.ts';
import { breakLine, fit, widthOf } from './width.ts';

const LIST_MARKER = /^\s*(?:[-*]|\d+[.)])\s+/;
const FENCE = /^\s*```/;
const CODE_OR_TABLE = /^(?: {4}|\s*\|)/;
const HEADING = /^#+\s+/;

interface Block {
  kind: 'text' | 'code';
  text: string;
}

/** Wraps at spaces, with `lead` before the first row and as much blank before the others. */
export function hang(lead: string, text: string, width: number): string[] {
  const indent = widthOf(lead);
  const rows = wrapAnsi(text, Math.max(8, width - indent), { hard: true }).split('\n');
  return rows.map((row, index) => (index === 0 ? lead : ' '.repeat(indent)) + row);
}

/** Text that keeps its line breaks and spacing. */
export function verbatim(text: string, width: number, indent = ''): string[] {
  const room = Math.max(2, width - widthOf(indent));
  return linesOf(text).flatMap((line) => breakLine(visibleOutput(line), room).map((row) => indent + row));
}

/** Code spans are bold as well as coloured, so that they stand out under NO_COLOR. */
export function inline(text: string): string {
  return visible(text).replace(/`([^`]+)`|\*\*([^*]+)\*\*/g, (_, code?: string, strong?: string) =>
    code === undefined ? bold(strong ?? '') : bold(accent(code)),
  );
}

function blocksOf(markdown: string, codeIndent: string): Block[] {
  const blocks: Block[] = [];
  let fenced = false;
  for (const line of linesOf(markdown.trimEnd())) {
    const last = blocks.at(-1);
    const open = last?.kind === 'text' && last.text !== '' && !HEADING.test(last.text);
    if (FENCE.test(line)) fenced = !fenced;
    else if (fenced) blocks.push({ kind: 'code', text: codeIndent + line });
    else if (line.trim() === '') blocks.push({ kind: 'text', text: '' });
    else if (open && !LIST_MARKER.test(line)) last.text += ` ${line.trim()}`;
    else
      blocks.push({
        kind: CODE_OR_TABLE.test(line) && !(open && LIST_MARKER.test(line)) ? 'code' : 'text',
        text: line,
      });
  }
  return blocks;
}

/** The little Markdown that questions use: paragraphs, lists, headings, code spans and code blocks. */
export function prose(markdown: string, width: number, codeIndent = '  '): string[] {
  return blocksOf(markdown, codeIndent).flatMap(({ kind, text }) => {
    if (kind === 'code') return breakLine(accent(visible(text)), width);
    if (HEADING.test(text)) return hang('', bold(visible(text.replace(HEADING, ''))), width);
    const marker = LIST_MARKER.exec(text)?.[0] ?? '';
    return hang(visible(marker).replace(/[-*]/, '•'), inline(text.slice(marker.length)), width);
  });
}

export function sideBySide(left: string[], right: string[], leftWidth: number, gutter: string): string[] {
  const height = Math.max(left.length, right.length);
  return Array.from({ length: height }, (_, row) => fit(left[row] ?? '', leftWidth) + gutter + (right[row] ?? ''));
}

/** Rows that depend only on the width. */
export type Content = (width: number) => string[];

/** Lays content out once for each change of width, not once for each key. */
export function cached(content: Content): Content {
  let last: { width: number; rows: string[] } | undefined;
  return (width) => {
    if (last?.width !== width) last = { width, rows: content(width) };
    return last.rows;
  };
}

/** Longer lines of prose are hard to follow. */
export const READING_WIDTH = 100;

/** A primer or a docs page. Its code is not indented, so that a heredoc or a manifest can be copied as it stands. */
export function pageRows(markdown: string, width: number): string[] {
  return prose(markdown, Math.min(width, READING_WIDTH), '');
}

/** Rows under a heading, after a blank row; nothing where there are no rows. */
export function section(heading: string, rows: string[]): string[] {
  return rows.length === 0 ? [] : ['', bold(heading), ...rows];
}

/** What the trainer says in a terminal. Unlike a program's output it wraps at words, and its marks are coloured. */
export function speech(line: string, width: number): string[] {
  const [lead = ''] = /^(?: +[a-z]+: +| *(?:[✓✗] )?)/.exec(line) ?? [];
  return hang(lead.replace('✓', good).replace('✗', bad), inline(line.slice(lead.length)), width);
}
