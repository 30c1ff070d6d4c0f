import { capitalized } from '../../base/text.ts';
import { bold, dim } from '../text/style.ts';
import { widthOf } from '../text/width.ts';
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

export function bindingFor(bindings: Binding[], key: Key): Binding | undefined {
  const name = key.name === 'text' ? key.text : key.name;
  return bindings.find((binding) => binding.keys.includes(name));
}

/** The hints that fit. The last one is the way out or the way to help, so those before it give way first. */
export function hintsOf(bindings: Binding[], width: number): string {
  const hints = bindings
    .filter((binding) => !binding.quiet)
    .map((binding) => `${bold(binding.label ?? labelOf(binding.keys[0] ?? ''))} ${dim(binding.does)}`);
  while (hints.length > 1 && widthOf(hints.join('  ')) > width) hints.splice(-2, 1);
  const roomy = hints.join('   ');
  return widthOf(roomy) <= width ? roomy : hints.join('  ');
}
