import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { Rows } from '../../components/rows.tsx';
import { useTerminalSize } from '../../hooks/use-services.ts';
import { type Binding, labelOf } from '../../input/bindings.ts';
import type { Key } from '../../input/key-decoder.ts';
import { useKeyInput, useKeys } from '../../input/use-keys.ts';
import { downColumns } from '../../text/rows.ts';
import { accent, bold } from '../../text/style.ts';
import { fit } from '../../text/width.ts';

/** Every terminal passes it on, readline has no use for it, and vim hardly any. */
export const MENU_KEY = 'ctrl-\\';

const CELL_WIDTH = 26;

function gridOf(bindings: readonly Binding[], width: number): string[] {
  const cells = bindings.map(({ menuKey = '', does }) => `${bold(accent(labelOf(menuKey).padStart(4)))} ${does}`);
  return downColumns(cells, CELL_WIDTH, width).map((row) => fit(row, width));
}

/** A second key for everything, laid over the foot of the room so that no pane changes its size. */
export function KeyMenu({ onClose }: { onClose(): void }): ReactElement | null {
  const { registry, press } = useKeyInput();
  const { columns } = useTerminalSize();
  const [all] = useState(() => registry.allBindings().filter(({ menuKey }) => menuKey !== undefined));
  // After a key that scrolls or resizes, the menu gets out of the way, and only such keys still work.
  const [isRepeating, setIsRepeating] = useState(false);

  function entryOf({ menuKey = '', does, staysInMenu }: Binding): Binding {
    function run(): void {
      if (staysInMenu) setIsRepeating(true);
      else onClose();
      registry
        .allBindings()
        .find((latest) => latest.menuKey === menuKey)
        ?.run();
    }
    return { keys: [menuKey], does, quiet: !isRepeating, run };
  }

  function passOn(key: Key): void {
    onClose();
    if (isRepeating) press(key);
    // Pressed twice, the menu's key goes to the editor.
    else if (key.name === MENU_KEY) press({ ...key, name: 'unknown' });
  }

  useKeys(
    [
      ...all.filter(({ staysInMenu }) => staysInMenu || !isRepeating).map(entryOf),
      { keys: ['escape'], does: isRepeating ? 'done' : 'close the menu', isWayOut: true, run: onClose },
    ],
    { isModal: true, onOther: passOn, oneAtATime: true },
  );

  if (isRepeating) return null;
  return (
    <Box position="absolute" width="100%" height="100%" flexDirection="column" justifyContent="flex-end">
      <Rows rows={[accent(`── ${bold('Menu')} ${'─'.repeat(columns - 8)}`), ...gridOf(all, columns)]} />
    </Box>
  );
}
