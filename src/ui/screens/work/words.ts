import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import type { Binding } from '../../input/bindings.ts';

interface Shortcut {
  word: string;
  key: string;
  /** Of no use in an attempt of one task. */
  betweenTasks?: boolean;
  /** The foot of the screen has room for it only there. */
  shownInSandbox?: boolean;
}

/** Function keys, because readline has a use for nearly every Ctrl and Alt key. */
const SHORTCUTS: readonly Shortcut[] = [
  { word: 'livemap', key: 'f4', shownInSandbox: true },
  { word: 'check', key: 'f5' },
  { word: 'hint', key: 'f6' },
  { word: 'prev', key: 'f7', betweenTasks: true },
  { word: 'next', key: 'f8', betweenTasks: true },
  { word: 'flag', key: 'f9', betweenTasks: true },
  { word: 'finish', key: 'f10' },
];

function shortcutsIn({ words, tasks }: AttemptState): Shortcut[] {
  return SHORTCUTS.filter(
    ({ word, betweenTasks }) => words.some(({ name }) => name === word) && (tasks.length > 1 || !betweenTasks),
  );
}

/** The words for the foot of the screen. */
export function wordsToShow(state: AttemptState): string[] {
  const shown = shortcutsIn(state).filter(({ shownInSandbox }) => !shownInSandbox || state.mode === 'sandbox');
  return [...shown.map(({ word }) => word), 'help', ...(state.tasks.length > 1 ? [] : ['exit'])];
}

export function wordKeys(attempt: LiveAttempt): Binding[] {
  return shortcutsIn(attempt.state()).map(({ word, key }) => ({
    keys: [key],
    does: word,
    quiet: true,
    run: () => attempt.perform(word),
  }));
}
