import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import type { Binding } from '../../input/bindings.ts';

interface Shortcut {
  word: string;
  key?: string;
  menuKey: string;
  /** Of no use in an attempt of one task. */
  betweenTasks?: boolean;
  /** It answers in the shell, so it waits until an editor or a pager has closed. */
  needsShell?: boolean;
}

/** Function keys, because readline has a use for nearly every Ctrl and Alt key. */
const SHORTCUTS: readonly Shortcut[] = [
  { word: 'check', key: 'f5', menuKey: 'c', needsShell: true },
  { word: 'hint', key: 'f6', menuKey: 'h', needsShell: true },
  { word: 'next', key: 'f8', menuKey: 'n', betweenTasks: true },
  { word: 'prev', key: 'f7', menuKey: 'p', betweenTasks: true },
  { word: 'flag', key: 'f9', menuKey: 'f', betweenTasks: true },
  { word: 'done', menuKey: 'd', betweenTasks: true },
  { word: 'livemap', key: 'f4', menuKey: 'm' },
  { word: 'term', menuKey: 't' },
  { word: 'finish', key: 'f10', menuKey: 'F', needsShell: true },
];

function shortcutsIn({ words, tasks }: AttemptState): Shortcut[] {
  return SHORTCUTS.filter(
    ({ word, betweenTasks }) => words.some(({ name }) => name === word) && (tasks.length > 1 || !betweenTasks),
  );
}

/** The words for the foot of the screen, which has room for only so many. */
export function wordsToShow(state: AttemptState): string[] {
  const words = shortcutsIn(state).map(({ word }) => word);
  if (state.mode === 'lesson') return ['demo', 'next', 'task', 'learn', 'help', 'exit'];
  if (state.mode === 'sandbox') return [...words, 'help', 'exit'];
  const leftOut = state.mode === 'practice' ? ['livemap', 'term', 'flag', 'done'] : [];
  return [...words.filter((word) => !leftOut.includes(word)), 'help', ...(state.tasks.length > 1 ? [] : ['exit'])];
}

/** An editor has its own use for the function keys, so over one the words are only in the menu. */
export function wordKeys(attempt: LiveAttempt, state: AttemptState, isAtShell: boolean): Binding[] {
  return shortcutsIn(state)
    .filter(({ needsShell }) => isAtShell || !needsShell)
    .map(({ word, key, menuKey }) => ({
      keys: key && isAtShell ? [key] : [],
      menuKey,
      does: word,
      quiet: true,
      run: () => attempt.perform(word),
    }));
}
