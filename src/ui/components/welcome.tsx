import { Box, Text } from 'ink';
import type { ReactElement } from 'react';

/** @param standing A line on how far the learner has come. */
export function Welcome({ standing }: { standing: string }): ReactElement {
  return (
    <Box flexDirection="column" paddingY={1} width="100%">
      <Text bold>Practise for the CKA with real kubectl and YAML, on a simulated cluster.</Text>
      <Text dimColor>{standing}</Text>
    </Box>
  );
}
