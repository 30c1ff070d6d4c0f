import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';

/** The columns and rows that a panel's border and padding take. */
export const PANEL_FRAME = { columns: 4, rows: 2 };

interface PanelProps extends BoxProps {
  title: string;
  /** Set into the lower border. */
  note?: string;
  /** Colours the border, where a panel has the keys or wants attention. */
  color?: string;
  children: ReactNode;
}

/** Ink's borders hold no text, so the title and the note are laid over them. */
export function Panel({ title, note = '', color, children, ...box }: PanelProps): ReactElement {
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      borderStyle="round"
      borderDimColor={!color}
      borderColor={color}
      paddingX={1}
      {...box}
    >
      <Box height={1} flexShrink={0} marginTop={-1}>
        <Text bold wrap="truncate-end">{` ${title} `}</Text>
      </Box>
      <Box flexDirection="column" flexGrow={1}>
        {children}
      </Box>
      <Box height={1} flexShrink={0} marginBottom={-1}>
        {note !== '' && <Text wrap="truncate-end">{` ${note} `}</Text>}
      </Box>
    </Box>
  );
}
