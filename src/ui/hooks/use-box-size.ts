import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { useServices } from './use-services.ts';

export interface BoxSize {
  width: number;
  height: number;
}

/** Props for a Box that takes the room that is left, whatever it holds. */
export const FILL = { flexDirection: 'column', flexGrow: 1, flexBasis: 0, overflowY: 'hidden' } as const;

/**
 * The room that layout gives a Box, for text that must be wrapped or windowed to it. It is 0 by 0 before the first
 * layout, whose frame is never painted. A hidden Box keeps its last size.
 */
export function useBoxSize(): [RefObject<DOMElement | null>, BoxSize] {
  const { display } = useServices();
  const box = useRef<DOMElement>(null);
  const [size, setSize] = useState<BoxSize>({ width: 0, height: 0 });

  useLayoutEffect(() => {
    let known: BoxSize | undefined;
    function measure(): void {
      const next = box.current && measureElement(box.current);
      if (!next || !(next.width > 0) || (next.width === known?.width && next.height === known.height)) return;
      known = next;
      setSize(next);
    }
    measure();
    return display.onLayout(measure);
  }, [display]);

  return [box, size];
}
