import type { Key } from '../input/key-decoder.ts';
import { atEnd, back, erase, replace } from './buffer.ts';
import { changed, type HistorySearch, type LineState } from './line-state.ts';

const SHELL_WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+/g;

export function recall(state: LineState, position: number): LineState {
  if (position < 0 || position > state.history.length || position === state.position) return state;
  const draft = state.position === state.history.length ? state.buffer.text : state.draft;
  const buffer = atEnd(state.history[position] ?? draft);
  return { ...state, buffer, position, draft, undo: [], last: { kind: 'recalled' } };
}

/** Alt-.: the last word of the command before, and of the one before that when pressed again. */
export function insertLastWord(state: LineState): LineState {
  const { last, buffer } = state;
  const { start, depth } = last.kind === 'last-word' ? last : { start: buffer.cursor, depth: 0 };
  const word = state.history
    .at(-depth - 1)
    ?.match(SHELL_WORD)
    ?.at(-1);
  if (word === undefined) return state;
  return changed(state, replace(buffer, start, buffer.cursor, word), { kind: 'last-word', start, depth: depth + 1 });
}

export function startSearch(state: LineState): LineState {
  return { ...state, search: { query: '', failed: false, original: state.buffer } };
}

function find(state: LineState, search: HistorySearch, from: number, step: 1 | -1): LineState {
  if (search.query === '') return { ...state, search: { ...search, failed: false } };
  const isRepeat = from !== state.position && state.position < state.history.length;
  for (let position = from; position >= 0 && position < state.history.length; position += step) {
    const text = state.history[position] ?? '';
    const cursor = text.lastIndexOf(search.query);
    if (cursor < 0 || (isRepeat && text === state.buffer.text)) continue;
    const found = { ...recall(state, position), buffer: { text, cursor } };
    return { ...found, search: { ...search, failed: false }, lastQuery: search.query };
  }
  return { ...state, search: { ...search, failed: true } };
}

/** A key during Ctrl-R. Gives undefined for one that ends the search and then acts on the line that was found. */
export function searchKey(state: LineState, search: HistorySearch, key: Key): LineState | undefined {
  const newest = state.history.length - 1;
  const again = { ...search, query: search.query || state.lastQuery };
  switch (key.name) {
    case 'text':
    case 'paste':
      return find(state, { ...search, query: search.query + key.text }, Math.min(state.position, newest), -1);
    case 'backspace': {
      const query = erase(atEnd(search.query), back).text;
      return find(recall(state, newest + 1), { ...search, query }, newest, -1);
    }
    case 'ctrl-r':
      return find(state, again, state.position - 1, -1);
    case 'ctrl-s':
      return find(state, again, state.position + 1, 1);
    case 'ctrl-g':
      return { ...state, buffer: search.original, position: newest + 1, search: undefined };
    default:
      return undefined;
  }
}
