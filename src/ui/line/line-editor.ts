import type { Completion } from '../../shell/terminal.ts';
import type { Key } from '../input/key-decoder.ts';
import {
  back,
  blankWordBack,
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
  wordBack,
  wordForward,
} from './buffer.ts';
import { completeWord } from './completion.ts';
import { insertLastWord, recall, searchKey, startSearch } from './history.ts';
import { changed, type LineState } from './line-state.ts';

export interface LineOutcome {
  state: LineState;
  /** What the line cannot do by itself. */
  effect?: 'submit' | 'interrupt' | 'end' | 'clear';
  /** Candidates for Tab. */
  list?: string[];
}

type Edit = (state: LineState) => LineState;

const KILL_RING_SIZE = 30;

function move(state: LineState, motion: Motion): LineState {
  return changed(state, { ...state.buffer, cursor: motion(state.buffer) });
}

/** Kills that follow one another are yanked back as one. */
function kill(motion: Motion): Edit {
  return (state) => {
    const { text, cursor } = state.buffer;
    const target = motion(state.buffer);
    if (target === cursor) return state;
    const [joined = '', ...older] = state.last.kind === 'killed' ? state.killRing : ['', ...state.killRing];
    const killed = target < cursor ? text.slice(target, cursor) + joined : joined + text.slice(cursor, target);
    const killRing = [killed, ...older].slice(0, KILL_RING_SIZE);
    return { ...changed(state, erase(state.buffer, motion), { kind: 'killed' }), killRing };
  };
}

function yank(state: LineState, start: number, depth: number): LineState {
  const text = state.killRing[depth % state.killRing.length];
  if (text === undefined) return state;
  return changed(state, replace(state.buffer, start, state.buffer.cursor, text), { kind: 'yanked', start, depth });
}

function undo(state: LineState): LineState {
  return {
    ...state,
    buffer: state.undo.at(-1) ?? state.buffer,
    undo: state.undo.slice(0, -1),
    last: { kind: 'other' },
  };
}

function transpose(state: LineState): LineState {
  const { text, cursor } = state.buffer;
  const middle = cursor === text.length ? back(state.buffer) : cursor;
  const start = back({ text, cursor: middle });
  const end = forward({ text, cursor: middle });
  if (start === middle) return state;
  return changed(state, replace(state.buffer, start, end, text.slice(middle, end) + text.slice(start, middle)));
}

function recase(convert: (word: string) => string): Edit {
  return (state) => {
    const { text, cursor } = state.buffer;
    const end = wordForward(state.buffer);
    return changed(state, replace(state.buffer, cursor, end, convert(text.slice(cursor, end))));
  };
}

/** Up and Down move between the lines of an entry that is being edited, and otherwise through the history. */
function vertical(motion: Motion, step: number): Edit {
  return (state) => {
    const staysInEntry = state.last.kind !== 'recalled' && motion(state.buffer) !== state.buffer.cursor;
    return staysInEntry ? move(state, motion) : recall(state, state.position + step);
  };
}

const EDITS: ReadonlyMap<string, Edit> = new Map<string, Edit>([
  ['backspace', (state) => changed(state, erase(state.buffer, back))],
  ['delete', (state) => changed(state, erase(state.buffer, forward))],
  ['ctrl-d', (state) => changed(state, erase(state.buffer, forward))],
  ['ctrl-k', kill(lineEnd)],
  ['ctrl-u', kill(lineStart)],
  ['ctrl-w', kill(blankWordBack)],
  ['alt-backspace', kill(wordBack)],
  ['alt-d', kill(wordForward)],
  ['ctrl-y', (state) => yank(state, state.buffer.cursor, 0)],
  ['alt-y', (state) => (state.last.kind === 'yanked' ? yank(state, state.last.start, state.last.depth + 1) : state)],
  ['ctrl-_', undo],
  ['ctrl-x', (state) => ({ ...state, last: { kind: 'ctrl-x' } })],
  ['ctrl-t', transpose],
  ['alt-u', recase((word) => word.toUpperCase())],
  ['alt-l', recase((word) => word.toLowerCase())],
  ['alt-c', recase((word) => word.toLowerCase().replace(/\p{L}/u, (letter) => letter.toUpperCase()))],
  ['alt-.', insertLastWord],
  ['alt-_', insertLastWord],
  ['alt-enter', (state) => changed(state, insert(state.buffer, '\n'))],
  ['up', vertical(lineUp, -1)],
  ['down', vertical(lineDown, 1)],
  ['ctrl-p', (state) => recall(state, state.position - 1)],
  ['ctrl-n', (state) => recall(state, state.position + 1)],
  ['alt-<', (state) => recall(state, 0)],
  ['alt->', (state) => recall(state, state.history.length)],
  ['ctrl-r', startSearch],
]);

const EFFECTS: ReadonlyMap<string, LineOutcome['effect']> = new Map([
  ['enter', 'submit'],
  ['ctrl-c', 'interrupt'],
  ['ctrl-l', 'clear'],
]);

/** One key at the prompt, as readline takes it. Without `complete`, Tab is a character. */
export function editLine(state: LineState, key: Key, complete?: (line: string) => Completion): LineOutcome {
  if (state.search) {
    const searched = searchKey(state, state.search, key);
    return searched ? { state: searched } : editLine({ ...state, search: undefined }, key, complete);
  }
  if (key.name === 'text') return { state: changed(state, insert(state.buffer, key.text), { kind: 'typed' }) };
  if (key.name === 'paste') return { state: changed(state, insert(state.buffer, key.text)) };
  if (key.name === 'ctrl-d' && state.buffer.text === '') return { state, effect: 'end' };
  if (key.name === 'ctrl-u' && state.last.kind === 'ctrl-x') return { state: undo(state) };
  if (key.name === 'tab') {
    if (!complete) return { state: changed(state, insert(state.buffer, '\t')) };
    const { buffer, list } = completeWord(state.buffer, complete);
    return { state: changed(state, buffer), list };
  }
  const motion = MOTIONS.get(key.name);
  if (motion) return { state: move(state, motion) };
  return { state: EDITS.get(key.name)?.(state) ?? state, effect: EFFECTS.get(key.name) };
}
