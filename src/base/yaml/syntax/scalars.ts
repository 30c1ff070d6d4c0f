// Moves past each kind of scalar, and refuses what go-yaml refuses. `indent` is that of the enclosing block.
import type { Activity, Cursor } from './cursor.ts';

const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

function skipEscape(cursor: Cursor, during: Activity): void {
  if (!cursor.isOneOf('0abtnvfre "/\\N_LPxuU\t\n', 1)) cursor.fail('found unknown escape character', during);
  cursor.advance();
  for (let digit = HEX_DIGITS[cursor.peek()] ?? 0; digit > 0; digit--) {
    if (!/[\da-f]/i.test(cursor.peek(digit))) cursor.fail('did not find expected hexdecimal number', during);
  }
}

export function skipQuoted(cursor: Cursor): void {
  const quote = cursor.peek();
  const during = { what: 'scanning a quoted scalar', from: cursor.mark() };
  for (cursor.advance(); ; cursor.advance()) {
    if (cursor.isAtDocumentMarker()) cursor.fail('found unexpected document indicator', during);
    if (cursor.peek() === '') cursor.fail('found unexpected end of stream', during);
    if (quote === '"' && cursor.peek() === '\\') skipEscape(cursor, during);
    else if (cursor.peek() === quote) {
      cursor.advance();
      if (quote === '"' || cursor.peek() !== quote) return;
    }
  }
}

/** Gives whether it ended at the start of a line. */
export function skipPlain(cursor: Cursor, indent: number, inFlow: boolean): boolean {
  const endsHere = (): boolean =>
    (cursor.peek() === ':' && cursor.isSpaceOrEnd(1)) || (inFlow && cursor.isOneOf(',?[]{}'));
  const during = { what: 'scanning a plain scalar', from: cursor.mark() };
  let isOnNewLine = false;
  while (!cursor.isAtDocumentMarker() && cursor.peek() !== '#') {
    for (; !cursor.isSpaceOrEnd() && !endsHere(); cursor.advance()) isOnNewLine = false;
    if (!cursor.isOneOf(' \t\n')) break;
    for (; cursor.isOneOf(' \t\n'); cursor.advance()) {
      if (isOnNewLine && cursor.column <= indent && cursor.peek() === '\t')
        cursor.fail('found a tab character that violates indentation', during);
      isOnNewLine ||= cursor.peek() === '\n';
    }
    if (!inFlow && cursor.column <= indent) break;
  }
  return isOnNewLine;
}

function skipBlankLines(cursor: Cursor, width: number | undefined): void {
  const isInIndent = (): boolean => width === undefined || cursor.column < width;
  while ((isInIndent() && cursor.peek() === ' ') || cursor.peek() === '\n') cursor.advance();
  if (isInIndent() && cursor.peek() === '\t')
    cursor.fail('found a tab character where an indentation space is expected');
}

export function skipBlock(cursor: Cursor, indent: number): void {
  let width: number | undefined;
  for (cursor.advance(); /[\d+-]/.test(cursor.peek()); cursor.advance()) {
    if (cursor.peek() === '0') cursor.fail('found an indentation indicator equal to 0');
    if (!cursor.isOneOf('+-')) width = Math.max(indent, 0) + Number(cursor.peek());
  }
  cursor.skipWhile(/[ \t]/);
  if (cursor.peek() === '#') cursor.skipWhile(/[^\n]/);
  if (!cursor.isSpaceOrEnd()) cursor.fail('did not find expected comment or line break');
  skipBlankLines(cursor, width);
  width ??= Math.max(cursor.column, indent + 1, 1);
  while (cursor.column === width && cursor.peek() !== '') {
    cursor.skipWhile(/[^\n]/);
    skipBlankLines(cursor, width);
  }
}

export function skipAnchor(cursor: Cursor): void {
  cursor.advance();
  const start = cursor.index;
  cursor.skipWhile(/[\w-]/);
  if (cursor.index === start || !(cursor.isSpaceOrEnd() || cursor.isOneOf('?:,]}%@`'))) {
    cursor.fail('did not find expected alphabetic or numeric character');
  }
}
