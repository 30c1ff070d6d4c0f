import { type ReactElement, useCallback } from 'react';
import type { WordHelp } from '../../../trainer/attempt/live-attempt.ts';
import { Pager } from '../../components/pager.tsx';
import { type Binding, labelOf } from '../../input/bindings.ts';
import { useKeys } from '../../input/use-keys.ts';
import { inline } from '../../text/markdown.ts';
import { hang, section } from '../../text/rows.ts';
import { accent, bold } from '../../text/style.ts';
import { fit } from '../../text/width.ts';
import { MENU_KEY } from './key-menu.tsx';

type Entry = readonly [name: string, meaning: string];

const NAME_WIDTH = 22;

/** A reminder of readline, whose keys the prompt has. */
const PROMPT_KEYS: readonly Entry[] = [
  ['Tab', 'complete a command, flag, kind, name or file'],
  ['↑ ↓ Ctrl-R', 'recall and search earlier commands'],
  ['Ctrl-A Ctrl-E', 'to the start and the end of the line'],
  ['Alt-B Alt-F', 'a word back and forward'],
  ['Ctrl-W Ctrl-U Ctrl-K', 'cut a word, to the start, to the end; Ctrl-Y pastes'],
  ['Alt-.', 'the last word of the command before'],
  ['Ctrl-C', 'cancel the line or the command, never the attempt'],
  ['Ctrl-L', 'clear the screen'],
  ['Ctrl-D', 'end input; at a prompt, as `exit`'],
];

interface KeyListProps {
  words: readonly WordHelp[];
  bindings: readonly Binding[];
  onClose(): void;
}

function namesOf({ keys: [key], menuKey }: Binding): string {
  return [key && labelOf(key), menuKey && `${labelOf(MENU_KEY)} ${labelOf(menuKey)}`].filter(Boolean).join(', ');
}

function rowsOf(entries: readonly Entry[], width: number): string[] {
  return entries.flatMap(([name, meaning]) =>
    hang(`  ${bold(accent(fit(name, NAME_WIDTH)))}  `, inline(meaning), width),
  );
}

export function KeyList({ words, bindings, onClose }: KeyListProps): ReactElement {
  const content = useCallback(
    (width: number) => {
      const wordEntries = words.map(({ usage, summary }): Entry => [usage, summary]);
      const keyEntries = bindings.map((binding): Entry => [namesOf(binding), binding.does]);
      return [
        ...section(' Words to type at the prompt', rowsOf(wordEntries, width)),
        ...section(' Keys', rowsOf(keyEntries, width)),
        ...section(' At the prompt', rowsOf(PROMPT_KEYS, width)),
      ];
    },
    [words, bindings],
  );
  useKeys([{ keys: ['escape', 'ctrl-c', 'q', 'f1'], does: 'back', isWayOut: true, run: onClose }]);
  return <Pager content={content} />;
}
