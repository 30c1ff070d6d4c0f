import { Box, Text } from 'ink';
import type { ReactElement } from 'react';

export interface HeaderProps {
  title: string;
  /** Gives way when the row is short. */
  subject?: string;
  /** At the right end, and never cut: the countdown is among them. */
  facts?: string[];
}

export function Header({ title, subject = '', facts = [] }: HeaderProps): ReactElement {
  return (
    <Box height={1} flexShrink={0} paddingRight={1} columnGap={2}>
      <Box flexShrink={0}>
        <Text bold inverse color="cyan">{` ${title} `}</Text>
      </Box>
      <Box flexGrow={1} flexBasis={0}>
        <Text wrap="truncate-end">{subject}</Text>
      </Box>
      <Box flexShrink={0}>
        <Text>{facts.filter((fact) => fact !== '').join('   ')}</Text>
      </Box>
    </Box>
  );
}
