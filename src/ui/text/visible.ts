import { attributesOf, ESC, isColor, RESET } from './style.ts';
import { widthOf } from './width.ts';

/** Controls, line separators, and the marks that reorder text. */
const HIDDEN = /(?!\t)[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** grep follows each colour with "erase to the end of the line". */
const COLORING = new RegExp(`${ESC}\\[([0-9;]*)m(?:${ESC}\\[K)?`);
const EMPHASIS = new Set([0, 1, 2, 3, 4, 7, 22, 23, 24, 27]);
const TAB_STOP = 8;

function nameOf(character: string): string {
  const code = character.charCodeAt(0);
  if (code < 0x20 || code === 0x7f) return `^${String.fromCharCode(code ^ 0x40)}`;
  return `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
}

function expandTabs(line: string): string {
  if (!line.includes('\t')) return line;
  const cells = line.split('\t');
  const last = cells.pop();
  return cells.map((cell) => cell + ' '.repeat(TAB_STOP - (widthOf(cell) % TAB_STOP))).join('') + last;
}

/** One line of outside text, with every control character spelled out so that none reaches the terminal. */
export function visible(line: string): string {
  return expandTabs(line.replace(HIDDEN, nameOf));
}

function harmlessStyle(parameters: string): string {
  const attributes = attributesOf(parameters).filter((each) => isColor(each) || EMPHASIS.has(Number(each)));
  return attributes.map((each) => (Number(each) === 0 ? RESET : `${ESC}[${each.replace(/^0/, '')}m`)).join('');
}

/** As `visible`, for a program's output: colour passes, and the CR of a CRLF is no more seen than in a terminal. */
export function visibleOutput(line: string): string {
  const parts = line.replace(/\r$/, '').split(COLORING);
  const shown = parts.map((part, index) => (index % 2 === 0 ? part.replace(HIDDEN, nameOf) : harmlessStyle(part)));
  return expandTabs(shown.join(''));
}
