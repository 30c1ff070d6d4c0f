import { Box, Text, useApp } from 'ink';
import { type ReactElement, useEffect } from 'react';
import { Layer } from './components/layer.tsx';
import { useNavigation, useTerminalSize } from './hooks/use-services.ts';
import type { Size } from './host.ts';
import { KeyProvider } from './input/key-provider.tsx';
import { ScreenStack } from './navigation/screen-stack.tsx';

const SMALLEST: Size = { columns: 40, rows: 10 };

export function App(): ReactElement {
  const { exit } = useApp();
  const { columns, rows } = useTerminalSize();
  const hasScreen = useNavigation().stack.length > 0;
  const fits = columns >= SMALLEST.columns && rows >= SMALLEST.rows;

  useEffect(() => {
    if (!hasScreen) exit();
  }, [hasScreen, exit]);

  return (
    <KeyProvider>
      <Box flexDirection="column" width={columns} height={rows}>
        {!fits && <Text wrap="truncate-end">Please enlarge the window.</Text>}
        <Layer isShown={fits} hasKeys>
          <ScreenStack />
        </Layer>
      </Box>
    </KeyProvider>
  );
}
