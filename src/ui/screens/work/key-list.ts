import type { WordHelp } from '../../../trainer/attempt/live-attempt.ts';
import { type Binding, labelOf } from '../../input/bindings.ts';
import { inline } from '../../text/markdown.ts';
import { type Content, hang, section } from '../../text/rows.ts';
import { accent, bold } from '../../text/style.ts';
import { fit } from '../../text/width.ts';

type Entry = readonly [name: string, meaning: string];

const NAME_WIDTH = 20;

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
  ['Ctrl-D', 'end input; at the top level, leave, to resume later'],
  ['Ctrl-Z', 'suspend the trainer; the clock runs on'],
];

export function keyList(words: readonly WordHelp[], bindings: Binding[]): Content {
  return (width) => {
    const rowsOf = (entries: readonly Entry[]): string[] =>
      entries.flatMap(([name, meaning]) => hang(`  ${bold(accent(fit(name, NAME_WIDTH)))}  `, inline(meaning), width));
    return [
      ...section(' Words to type at the prompt', rowsOf(words.map(({ usage, summary }) => [usage, summary]))),
      ...section(' Keys', rowsOf(bindings.map(({ keys, does }) => [labelOf(keys[0] ?? ''), does]))),
      ...section(' At the prompt', rowsOf(PROMPT_KEYS)),
    ];
  };
}
