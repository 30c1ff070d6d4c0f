import { useState } from 'react';
import type { Binding } from '../input/bindings.ts';
import { clamp } from '../text/width.ts';

export interface Selection {
  index: number;
  select(index: number): void;
  /** Up and Down, which go round at the ends. */
  keys: Binding[];
}

/** The chosen item of a list. */
export function useSelection(count: number, first = 0): Selection {
  const [position, setPosition] = useState(first);
  const within = (index: number): number => clamp(index, 0, count - 1);
  const step = (by: number) => (): void => setPosition((index) => (within(index) + by + count) % Math.max(1, count));
  return {
    index: within(position),
    select: setPosition,
    keys: [
      { keys: ['down', 'ctrl-n'], label: '↑↓', does: 'move', repeats: true, run: step(1) },
      { keys: ['up', 'ctrl-p'], does: 'move up', quiet: true, repeats: true, run: step(-1) },
    ],
  };
}
