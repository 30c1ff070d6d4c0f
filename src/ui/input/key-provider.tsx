import { type ReactElement, type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useNavigation, useServices } from '../hooks/use-services.ts';
import type { Key } from './key-decoder.ts';
import { KeyRegistry } from './key-registry.ts';
import { Keyboard } from './keyboard.ts';
import { type KeyInput, KeyInputContext } from './use-keys.ts';

/**
 * Decodes the terminal's input, and hands the keys to the components that declared them. A key that can change the
 * screen is rendered before the next is handed on, so what is typed ahead arrives where it was meant to.
 */
export function KeyProvider({ children }: { children: ReactNode }): ReactElement {
  const { host, navigator } = useServices();
  const { isLoading } = useNavigation();
  const waiting = useRef<Key[]>([]);
  const [turn, setTurn] = useState(0);
  const isRendering = useRef(false);
  const [registry] = useState(() => new KeyRegistry());
  const [keyboard] = useState(() => new Keyboard((keys) => receive(keys)));
  const [input] = useState<KeyInput>({
    registry,
    ignoreRestOfRun: () => keyboard.ignoreRestOfRun(),
    press: (key) => waiting.current.unshift(key),
  });

  // Not an effect event, which would make Ink draw a frame for a key that only goes on to an editor.
  const receive = useCallback(
    (keys: Key[]): void => {
      waiting.current = waiting.current.concat(keys);
      if (isRendering.current || navigator.state().isLoading || waiting.current.length === 0) return;
      isRendering.current = true;
      navigator.dismissNotice();
      navigator.guard(() => registry.deliver(waiting.current));
      setTurn((before) => before + 1);
    },
    [navigator, registry],
  );

  useLayoutEffect(() => host.onInput((chunk) => keyboard.feed(chunk)), [host, keyboard]);

  useEffect(() => {
    if (turn === 0 || isLoading) return;
    const next = setImmediate(() => {
      isRendering.current = false;
      // They were meant for a screen that did not open.
      if (navigator.state().notice?.kind === 'error') waiting.current = [];
      receive([]);
    });
    return () => clearImmediate(next);
  }, [turn, isLoading, navigator, receive]);

  return <KeyInputContext value={input}>{children}</KeyInputContext>;
}
