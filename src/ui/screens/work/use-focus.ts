import { useState } from 'react';
import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import type { Binding } from '../../input/bindings.ts';

type Pane = 'shell' | 'notes' | 'reading' | 'pagePrompt';

export interface Focus {
  /** The pane that has the keys. `shell` is the shell in use, with any editor or pager that it shows. */
  pane: Pane;
  moveTo(pane: Pane): void;
  keys: Binding[];
}

export function useFocus(
  attempt: LiveAttempt,
  { notes, reading, shells, currentShell, activity }: AttemptState,
): Focus {
  const [wanted, moveTo] = useState<Pane>('shell');
  const [seen, setSeen] = useState({ ...notes, reading, currentShell });
  if (
    seen.isOpen !== notes.isOpen ||
    seen.text !== notes.text ||
    seen.reading !== reading ||
    seen.currentShell !== currentShell
  ) {
    setSeen({ ...notes, reading, currentShell });
    const hasClosed = (seen.isOpen && !notes.isOpen) || (seen.reading !== undefined && reading === undefined);
    // `notes` alone opens the pad to write in, while `notes TEXT` has said it all.
    if (notes.isOpen && !seen.isOpen && notes.text === seen.text) moveTo('notes');
    else if (hasClosed || seen.currentShell !== currentShell) moveTo('shell');
  }
  const isAway = activity.kind === 'confirm' || (wanted === 'reading' && reading === undefined);
  const pane = isAway ? 'shell' : wanted;

  function nextShell(): void {
    const next = shells.find(({ number }) => number > currentShell) ?? shells[0];
    if (pane !== 'shell') moveTo('shell');
    else if (next) attempt.showShell(next.number);
  }

  const writeNotes = (): void => (notes.isOpen ? moveTo('notes') : attempt.perform('notes'));
  const read = (): void => moveTo(reading === undefined ? 'pagePrompt' : 'reading');
  return {
    pane,
    moveTo,
    keys: [
      ...(shells.length > 1
        ? [{ keys: ['f12'], menuKey: 'tab', does: 'next shell', quiet: pane !== 'shell', run: nextShell }]
        : []),
      { keys: [], menuKey: 'w', does: 'write notes', quiet: true, run: writeNotes },
      { keys: [], menuKey: 'r', does: 'read docs', quiet: true, run: read },
    ],
  };
}
