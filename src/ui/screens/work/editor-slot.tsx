import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { EditRequest } from '../../../shell/terminal.ts';
import type { LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import { BuiltInEditor } from '../../editing/built-in-editor.tsx';
import { useServices } from '../../hooks/use-services.ts';

interface EditorSlotProps {
  attempt: LiveAttempt;
  request: EditRequest;
}

/** A file reaches the cluster only when its editor closes, which must be before zero for it to be graded. */
const CLOSING_SECONDS = 2;

/**
 * Stands in the shell's place while a command waits for an editor, and chooses which editor that is.
 * It is mounted once for each request, and fills the shell's pane.
 */
export function EditorSlot({ attempt, request }: EditorSlotProps): ReactElement | null {
  const { host } = useServices();
  const [isBuiltIn, setIsBuiltIn] = useState(false);

  useLayoutEffect(() => {
    const closing = new AbortController();
    const { secondsLeft } = attempt.timer();
    const editing = host.edit(request, { signal: closing.signal, secondsLeft });
    setIsBuiltIn(!editing);
    // What an editor had written is handed in also when it is closed from here.
    editing?.then((result) => attempt.finishEdit(result));
    const deadline =
      secondsLeft === undefined ? undefined : setTimeout(() => closing.abort(), (secondsLeft - CLOSING_SECONDS) * 1000);
    return () => {
      clearTimeout(deadline);
      closing.abort();
    };
  }, [attempt, host, request]);

  return isBuiltIn ? <BuiltInEditor request={request} onClose={(result) => attempt.finishEdit(result)} /> : null;
}
