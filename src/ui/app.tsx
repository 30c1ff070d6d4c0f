import { Box, Text, useApp } from 'ink';
import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { Layer } from './components/layer.tsx';
import { useNavigation, useTerminalSize } from './hooks/use-services.ts';
import type { Size } from './host.ts';
import { KeyProvider } from './input/key-provider.tsx';
import { ScreenStack } from './navigation/screen-stack.tsx';

const SMALLEST: Size = { columns: 40, rows: 10 };

export function App(): ReactElement {
  const { exit } = useApp();
  const { columns, rows } = useTerminalSize();
  const visit = useNavigation().stack.at(-1)?.id;
  const hasScreen = visit !== undefined;
  const fits = columns >= SMALLEST.columns && rows >= SMALLEST.rows;

  useEffect(() => {
    if (!hasScreen) exit();
  }, [hasScreen, exit]);

  // A screen's first layout only measures its boxes. Ink's cost is per cell, so that frame is given no rows.
  const [measuredVisit, setMeasuredVisit] = useState<number>();
  useLayoutEffect(() => setMeasuredVisit(visit), [visit]);

  return (
    <KeyProvider>
      <Box flexDirection="column" width={columns} height={rows} marginBottom={visit === measuredVisit ? 0 : -rows}>
        {!fits && <Text wrap="truncate-end">Please enlarge the window.</Text>}
        <Layer isShown={fits} hasKeys>
          <ScreenStack />
        </Layer>
      </Box>
    </KeyProvider>
  );
}
