import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext } from 'react';
import { HasKeysContext } from '../input/use-keys.ts';

interface LayerProps {
  isShown?: boolean;
  /** Whether its keys work and its cursor shows. By default, while it is shown. */
  hasKeys?: boolean;
  children: ReactNode;
}

/** A part of the screen that fills the room left, and keeps its state while it is hidden or another has the keys. */
export function Layer({ isShown = true, hasKeys = isShown, children }: LayerProps): ReactElement {
  const parentHasKeys = useContext(HasKeysContext);
  return (
    <Box display={isShown ? 'flex' : 'none'} flexDirection="column" flexGrow={1} flexBasis={0}>
      <HasKeysContext value={parentHasKeys && hasKeys}>{children}</HasKeysContext>
    </Box>
  );
}
