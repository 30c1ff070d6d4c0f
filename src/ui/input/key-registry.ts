import { isDeepStrictEqual } from 'node:util';
import { Listeners } from '../../base/listeners.ts';
import { type Binding, bindingFor, labelOf } from './bindings.ts';
import type { Key } from './key-decoder.ts';

export interface KeyHandlers {
  bindings: readonly Binding[];
  /** Takes the keys that no binding does. It gets a whole burst before the next render, unless `oneAtATime`. */
  onOther?(key: Key): void;
  oneAtATime?: boolean;
  /** The bindings of all other components rest. */
  isModal?: boolean;
}

export interface Hint {
  label: string;
  does: string;
}

/** The keys that the mounted components have declared. Where two declare the same key, the outer one gets it. */
export class KeyRegistry {
  private readonly declared = new Map<number, KeyHandlers>();
  private readonly listeners = new Listeners();
  private shownHints: Hint[] = [];
  private components = 0;

  /** React renders a parent before its children, so it has the lower place. */
  readonly nextPlace = (): number => this.components++;

  declare(place: number, handlers: KeyHandlers | undefined): void {
    if (handlers) this.declared.set(place, handlers);
    else this.declared.delete(place);
    this.listeners.notify();
  }

  readonly subscribe = (listener: () => void): (() => void) => this.listeners.add(listener);

  /** The same array until a hint changes. */
  readonly hints = (): Hint[] => {
    const hints = this.bindings()
      .filter(({ quiet }) => !quiet)
      .sort((a, b) => Number(a.isWayOut ?? false) - Number(b.isWayOut ?? false))
      .map(({ label, keys, does }) => ({ label: label ?? labelOf(keys[0] ?? ''), does }));
    if (!isDeepStrictEqual(hints, this.shownHints)) this.shownHints = hints;
    return this.shownHints;
  };

  private bindings(): readonly Binding[] {
    return this.inOrder().findLast(({ isModal }) => isModal)?.bindings ?? this.allBindings();
  }

  /** Those that work while no menu or prompt makes them rest. */
  allBindings(): Binding[] {
    return this.inOrder().flatMap(({ bindings, isModal }) => (isModal ? [] : bindings));
  }

  /** Takes keys from the front of `waiting`, up to one that the next must see the effect of. */
  deliver(waiting: Key[]): void {
    const bindings = this.bindings();
    const { onOther, oneAtATime } = this.inOrder().findLast((handlers) => handlers.onOther) ?? {};
    const first = waiting[0] && bindingFor(bindings, waiting[0]);
    const takesBurst = first ? first.repeats : !oneAtATime;
    const end = takesBurst ? waiting.findIndex((key) => bindingFor(bindings, key) !== first) : 1;
    for (const key of waiting.splice(0, end < 0 ? waiting.length : end)) {
      if (first) first.run();
      else onOther?.(key);
    }
  }

  private inOrder(): KeyHandlers[] {
    return [...this.declared].sort(([a], [b]) => a - b).map(([, handlers]) => handlers);
  }
}
