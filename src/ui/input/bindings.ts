import { capitalized } from '../../base/text.ts';
import type { Key } from './key-decoder.ts';

/** The one declaration of a key: it drives the handler, the hint at the foot of the screen and the list of keys. */
export interface Binding {
  /** Names of keys, or the characters that they type. The first is the one shown. */
  keys: string[];
  does: string;
  /** Shown in place of the first key, as `↑↓` is for a pair of bindings. */
  label?: string;
  /** Left out of the foot of the screen, though listed under help. */
  quiet?: boolean;
  /** The way out, or to help: its hint comes last, and is the last to give way. */
  isWayOut?: boolean;
  /** It can run again before the screen is drawn, so a key that is held down does not fall behind. */
  repeats?: boolean;
  /** Its key in the menu that Ctrl-\ opens, for a terminal or an editor that keeps the usual one. */
  menuKey?: string;
  /** After the menu, its key can be pressed again alone. */
  staysInMenu?: boolean;
  /** It gets its key although an outer component declares that too. */
  overrides?: boolean;
  run(): void;
}

const LABELS = new Map([
  ['up', '↑'],
  ['down', '↓'],
  ['left', '←'],
  ['right', '→'],
  ['escape', 'Esc'],
  ['pageup', 'PgUp'],
  ['pagedown', 'PgDn'],
  [' ', 'Space'],
]);

export function labelOf(key: string): string {
  if (key.length === 1 && key !== ' ') return key;
  const parts = key.split('-').map((part) => LABELS.get(part) ?? capitalized(part));
  return parts.join('-');
}

export function bindingFor(bindings: readonly Binding[], key: Key): Binding | undefined {
  const name = key.name === 'text' ? key.text : key.name;
  const fitting = bindings.filter((binding) => binding.keys.includes(name));
  return fitting.find(({ overrides }) => overrides) ?? fitting[0];
}
