import { Box, Text } from 'ink';
import type { ReactElement } from 'react';

/** A row of names. Brackets mark the current one, so that it shows without colour too. */
export function Tabs({ names, current }: { names: readonly string[]; current: number }): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate-end">
        {names.map((name, index) =>
          index === current ? (
            <Text key={index} bold color="cyan">{`[${name}] `}</Text>
          ) : (
            <Text key={index} dimColor>{` ${name}  `}</Text>
          ),
        )}
      </Text>
    </Box>
  );
}
