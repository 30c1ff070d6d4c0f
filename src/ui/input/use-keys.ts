import { createContext, useContext, useLayoutEffect, useState } from 'react';
import type { Binding } from './bindings.ts';
import type { Key } from './key-decoder.ts';
import type { KeyHandlers, KeyRegistry } from './key-registry.ts';

export interface KeyInput {
  registry: KeyRegistry;
  /** If someone is typing, drops their keys until they pause. */
  ignoreRestOfRun(): void;
  /** From a key's handler: makes this the next key. */
  press(key: Key): void;
}

export const KeyInputContext = createContext<KeyInput | undefined>(undefined);

/** False inside a `Layer` that is hidden or does not have the keys. */
export const HasKeysContext = createContext(true);

export function useKeyInput(): KeyInput {
  const input = useContext(KeyInputContext);
  if (!input) throw new Error('keys were declared outside KeyProvider');
  return input;
}

/** Declares a component's keys, each with its hint for the foot of the screen. */
export function useKeys(bindings: readonly Binding[], options: Omit<KeyHandlers, 'bindings'> = {}): void {
  const { registry } = useKeyInput();
  const hasKeys = useContext(HasKeysContext);
  const [place] = useState(registry.nextPlace);
  useLayoutEffect(() => registry.declare(place, hasKeys ? { ...options, bindings } : undefined));
  useLayoutEffect(() => () => registry.declare(place, undefined), [registry, place]);
}
