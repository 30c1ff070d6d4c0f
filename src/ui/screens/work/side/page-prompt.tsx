import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { LiveAttempt } from '../../../../trainer/attempt/live-attempt.ts';
import { TextField } from '../../../components/text-field.tsx';
import { useNavigator } from '../../../hooks/use-services.ts';
import { useKeys } from '../../../input/use-keys.ts';
import type { Focus } from '../use-focus.ts';

/** Asks which page to pin, where `pin` cannot be typed, as in an editor. */
export function PagePrompt({ attempt, focus }: { attempt: LiveAttempt; focus: Focus }): ReactElement {
  const navigator = useNavigator();
  const [name, setName] = useState('');

  async function open(): Promise<void> {
    const { docText } = await import('../../../../trainer/coach/pages/docs.ts');
    const page = name.replaceAll(' ', '');
    // The word would refuse an unknown page in the shell, which an editor may be covering.
    docText(page);
    attempt.perform(`pin ${page}`);
    focus.moveTo('reading');
  }

  useKeys([
    ...(name.trim() === '' ? [] : [{ keys: ['enter'], does: 'open', run: () => navigator.waitFor(open()) }]),
    { keys: ['escape', 'ctrl-c'], does: 'cancel', isWayOut: true, run: () => focus.moveTo('shell') },
  ]);

  return (
    <Box height={1} flexShrink={0} paddingX={1}>
      <Text wrap="truncate-end">
        <Text color="cyan">Page of docs:</Text>{' '}
        <TextField value={name} onChange={setName} placeholder="such as pod, etcd or probes" />
      </Text>
    </Box>
  );
}
