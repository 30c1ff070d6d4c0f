import type { Key } from '../input/key-decoder.ts';
import {
  type Buffer,
  back,
  erase,
  forward,
  insert,
  lineDown,
  lineEnd,
  lineStart,
  lineUp,
  MOTIONS,
  type Motion,
  replace,
} from '../line/buffer.ts';

/** A text of several lines, while it is being edited. */
export interface Editing {
  buffer: Buffer;
  past: readonly Buffer[];
  /** The name of the key that made the latest change; empty once the cursor has moved. */
  lastChange: string;
  cutLines: string;
}

const INDENT = '  ';
const UNDO_DEPTH = 500;

/** Lines up with the line above, inside its list item, and one level deeper after `key:`. */
function breakAndIndent(buffer: Buffer): Buffer {
  const before = buffer.text.slice(lineStart(buffer), buffer.cursor);
  const opensItem = /^\s*- +[\w./-]+:(\s|$)/.test(before);
  const indent = (opensItem ? /^\s*- +/ : /^ */).exec(before)?.[0].length ?? 0;
  return insert(buffer, `\n${' '.repeat(indent)}${/:\s*([|>]-?)?$/.test(before) ? INDENT : ''}`);
}

/** In the indentation, Backspace goes back a whole level. */
function backOneLevel(buffer: Buffer): number {
  const before = buffer.text.slice(lineStart(buffer), buffer.cursor);
  return /^( {2})+$/.test(before) ? buffer.cursor - INDENT.length : back(buffer);
}

function outdent(buffer: Buffer): Buffer {
  const start = lineStart(buffer);
  const spaces = /^ */.exec(buffer.text.slice(start, start + INDENT.length))?.[0].length ?? 0;
  return { text: replace(buffer, start, start + spaces, '').text, cursor: Math.max(start, buffer.cursor - spaces) };
}

const EDITS: ReadonlyMap<string, (buffer: Buffer) => Buffer> = new Map([
  ['enter', breakAndIndent],
  ['tab', (buffer) => insert(buffer, INDENT)],
  ['shift-tab', outdent],
  ['backspace', (buffer) => erase(buffer, backOneLevel)],
  ['delete', (buffer) => erase(buffer, forward)],
  ['ctrl-d', (buffer) => erase(buffer, forward)],
]);

/** A paste brings its own indentation, also from a terminal that sends it as plain keys. */
const PASTED_TEXT = new Map([
  ['enter', '\n'],
  ['tab', '\t'],
]);

export function startEditing(buffer: Buffer): Editing {
  return { buffer, past: [], lastChange: '', cutLines: '' };
}

/** A run of typed characters is undone as one. */
function change(editing: Editing, buffer: Buffer, kind: string): Editing {
  const joins = kind === 'text' && editing.lastChange === 'text';
  const past = joins ? editing.past : [...editing.past.slice(1 - UNDO_DEPTH), editing.buffer];
  return { ...editing, buffer, past, lastChange: kind };
}

function move(editing: Editing, motion: Motion, times: number): Editing {
  let { buffer } = editing;
  for (let step = 0; step < times; step++) buffer = { ...buffer, cursor: motion(buffer) };
  return { ...editing, buffer, lastChange: '' };
}

export function undo(editing: Editing): Editing {
  return { ...editing, buffer: editing.past.at(-1) ?? editing.buffer, past: editing.past.slice(0, -1), lastChange: '' };
}

/** Lines that are cut one after another are pasted back together. */
export function cutLine(editing: Editing): Editing {
  const { buffer, lastChange, cutLines } = editing;
  const start = lineStart(buffer);
  const end = lineEnd(buffer);
  const cut = `${lastChange === 'cut' ? cutLines : ''}${buffer.text.slice(start, end)}\n`;
  return { ...change(editing, replace(buffer, start, end + 1, ''), 'cut'), cutLines: cut };
}

export function pasteLines(editing: Editing): Editing {
  return change(editing, insert(editing.buffer, editing.cutLines), 'paste');
}

/** A key that types, erases or moves. */
export function editText(editing: Editing, key: Key, pageHeight: number): Editing {
  const pasted = key.isInBurst ? PASTED_TEXT.get(key.name) : undefined;
  if (pasted) return change(editing, insert(editing.buffer, pasted), 'text');
  if (key.text !== '') return change(editing, insert(editing.buffer, key.text), key.name);
  const edit = EDITS.get(key.name);
  if (edit) return change(editing, edit(editing.buffer), key.name);
  const times = key.name.startsWith('page') ? pageHeight : 1;
  if (key.name === 'up' || key.name === 'pageup') return move(editing, lineUp, times);
  if (key.name === 'down' || key.name === 'pagedown') return move(editing, lineDown, times);
  const motion = MOTIONS.get(key.name);
  return motion ? move(editing, motion, 1) : editing;
}
