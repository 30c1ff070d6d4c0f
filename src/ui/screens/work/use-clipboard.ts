import { createContext, useCallback, useState } from 'react';
import { toBase64 } from '../../../base/base64.ts';
import { counted } from '../../../base/text.ts';
import { linesOf } from '../../../shell/bytes.ts';
import { useServices } from '../../hooks/use-services.ts';
import { type Binding, labelOf } from '../../input/bindings.ts';
import { pasteKey } from '../../input/key-decoder.ts';
import { useKeyInput } from '../../input/use-keys.ts';
import { ESC } from '../../text/style.ts';
import { MENU_KEY } from './key-menu.tsx';

export const CopyContext = createContext((_text: string): void => {});

/** Text copied from a page. It also goes to the computer's clipboard, where the terminal allows that. */
export function useClipboard(): { copy(text: string): void; keys: Binding[] } {
  const { host, navigator } = useServices();
  const { press } = useKeyInput();
  const [copied, setCopied] = useState('');
  const copy = useCallback(
    (text: string) => {
      setCopied(text);
      host.write(`${ESC}]52;c;${toBase64(text)}\u0007`);
      navigator.inform(
        `Copied ${counted(linesOf(text).length, 'line')}. To paste, press ${labelOf(MENU_KEY)} and then v.`,
      );
    },
    [host, navigator],
  );
  const paste: Binding = { keys: [], menuKey: 'v', does: 'paste', quiet: true, run: () => press(pasteKey(copied)) };
  return { copy, keys: copied === '' ? [] : [paste] };
}
