import { graphemesOf } from '../text/width.ts';

/** Text being edited. The cursor is an offset that never falls inside a character. */
export interface Buffer {
  text: string;
  cursor: number;
}

/** Where a key would take the cursor. */
export type Motion = (buffer: Buffer) => number;

/** Longer than any one character, joined emoji included. */
const CHARACTER_REACH = 64;
const WORD = /[\p{L}\p{N}\p{M}]/u;
const NOT_BLANK = /\S/;

export function atEnd(text: string): Buffer {
  return { text, cursor: text.length };
}

export function replace(buffer: Buffer, start: number, end: number, text: string): Buffer {
  return { text: buffer.text.slice(0, start) + text + buffer.text.slice(end), cursor: start + text.length };
}

export function insert(buffer: Buffer, text: string): Buffer {
  return replace(buffer, buffer.cursor, buffer.cursor, text);
}

export function erase(buffer: Buffer, motion: Motion): Buffer {
  const target = motion(buffer);
  return replace(buffer, Math.min(target, buffer.cursor), Math.max(target, buffer.cursor), '');
}

export function back({ text, cursor }: Buffer): number {
  return cursor - (graphemesOf(text.slice(Math.max(0, cursor - CHARACTER_REACH), cursor)).at(-1)?.length ?? 0);
}

export function forward({ text, cursor }: Buffer): number {
  return cursor + (graphemesOf(text.slice(cursor, cursor + CHARACTER_REACH))[0]?.length ?? 0);
}

export function lineStart({ text, cursor }: Buffer): number {
  return cursor === 0 ? 0 : text.lastIndexOf('\n', cursor - 1) + 1;
}

export function lineEnd({ text, cursor }: Buffer): number {
  const end = text.indexOf('\n', cursor);
  return end < 0 ? text.length : end;
}

/** Steps over what is not a word, then over a word. */
function overWord(step: Motion, word: RegExp): Motion {
  return ({ text, cursor: start }) => {
    let cursor = start;
    let inWord = false;
    for (let next = step({ text, cursor }); next !== cursor; next = step({ text, cursor })) {
      const isWord = word.test(text.slice(Math.min(cursor, next), Math.max(cursor, next)));
      if (inWord && !isWord) break;
      inWord = isWord;
      cursor = next;
    }
    return cursor;
  };
}

export const wordBack = overWord(back, WORD);
export const wordForward = overWord(forward, WORD);
export const blankWordBack = overWord(back, NOT_BLANK);

function sameColumn(buffer: Buffer, onLineAt: number): number {
  const column = graphemesOf(buffer.text.slice(lineStart(buffer), buffer.cursor)).length;
  const target = { text: buffer.text, cursor: onLineAt };
  const start = lineStart(target);
  return (
    start +
    graphemesOf(buffer.text.slice(start, lineEnd(target)))
      .slice(0, column)
      .join('').length
  );
}

export function lineUp(buffer: Buffer): number {
  const start = lineStart(buffer);
  return start === 0 ? buffer.cursor : sameColumn(buffer, start - 1);
}

export function lineDown(buffer: Buffer): number {
  const end = lineEnd(buffer);
  return end === buffer.text.length ? buffer.cursor : sameColumn(buffer, end + 1);
}

/** The keys that move along a line, the same at the prompt and in the built-in editor. */
export const MOTIONS: ReadonlyMap<string, Motion> = new Map([
  ['left', back],
  ['ctrl-b', back],
  ['right', forward],
  ['ctrl-f', forward],
  ['home', lineStart],
  ['ctrl-a', lineStart],
  ['end', lineEnd],
  ['ctrl-e', lineEnd],
  ['alt-b', wordBack],
  ['alt-left', wordBack],
  ['ctrl-left', wordBack],
  ['alt-f', wordForward],
  ['alt-right', wordForward],
  ['ctrl-right', wordForward],
]);
