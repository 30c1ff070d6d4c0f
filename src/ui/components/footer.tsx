import { Box, Text } from 'ink';
import { type ReactElement, useSyncExternalStore } from 'react';
import { sumOf } from '../../base/sums.ts';
import { useTerminalSize } from '../hooks/use-services.ts';
import type { Hint } from '../input/key-registry.ts';
import { useKeyInput } from '../input/use-keys.ts';

const GAP = 2;
const ROOMY_GAP = 3;

function widthOfHints(hints: readonly Hint[], gap: number): number {
  return sumOf(hints, ({ label, does }) => label.length + 1 + does.length + gap) - gap;
}

/** The last hint is the way out or the way to help, so those before it give way first. */
function hintsThatFit(all: readonly Hint[], width: number): Hint[] {
  const hints = [...all];
  while (hints.length > 1 && widthOfHints(hints, GAP) > width) hints.splice(-2, 1);
  return hints;
}

/** The hints of the keys that work now, after any words that can be typed. */
export function Footer({ words = [] }: { words?: readonly string[] }): ReactElement {
  const { registry } = useKeyInput();
  const lead = words.join(' · ');
  const room = useTerminalSize().columns - 2 - (lead === '' ? 0 : lead.length + GAP);
  const hints = hintsThatFit(useSyncExternalStore(registry.subscribe, registry.hints), room);
  return (
    <Box height={1} flexShrink={0} paddingX={1} columnGap={GAP}>
      {lead !== '' && (
        <Box flexGrow={1} flexBasis={0}>
          <Text dimColor wrap="truncate-end">
            {lead}
          </Text>
        </Box>
      )}
      <Box flexShrink={0} columnGap={widthOfHints(hints, ROOMY_GAP) <= room ? ROOMY_GAP : GAP}>
        {hints.map(({ label, does }) => (
          <Text key={label + does}>
            <Text bold>{label}</Text> <Text dimColor>{does}</Text>
          </Text>
        ))}
      </Box>
    </Box>
  );
}
