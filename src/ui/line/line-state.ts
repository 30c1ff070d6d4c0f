import type { Buffer } from './buffer.ts';

/** What the key before did, where the next one builds on it. */
type LastAction =
  | { kind: 'other' | 'typed' | 'killed' | 'recalled' | 'ctrl-x' }
  | { kind: 'yanked' | 'last-word'; start: number; depth: number };

export interface HistorySearch {
  query: string;
  failed: boolean;
  /** The line to go back to when the search is given up. */
  original: Buffer;
}

export interface LineState {
  buffer: Buffer;
  history: readonly string[];
  /** The entry on show; the length of the history for a new line. */
  position: number;
  /** The new line, kept while older ones are on show. */
  draft: string;
  /** Newest first. */
  killRing: readonly string[];
  undo: readonly Buffer[];
  last: LastAction;
  search?: HistorySearch;
  /** What an empty Ctrl-R looks for again. */
  lastQuery: string;
}

const UNDO_DEPTH = 200;

export function newLine(history: readonly string[] = [], before?: LineState): LineState {
  return {
    buffer: { text: '', cursor: 0 },
    history,
    position: history.length,
    draft: '',
    killRing: before?.killRing ?? [],
    undo: [],
    last: { kind: 'other' },
    lastQuery: before?.lastQuery ?? '',
  };
}

/** A change that can be undone. A run of typed characters is undone as one. */
export function changed(state: LineState, buffer: Buffer, last: LastAction = { kind: 'other' }): LineState {
  const joins = buffer.text === state.buffer.text || (last.kind === 'typed' && state.last.kind === 'typed');
  return { ...state, buffer, last, undo: joins ? state.undo : [...state.undo.slice(-UNDO_DEPTH), state.buffer] };
}
