import { type ReactElement, useLayoutEffect, useState } from 'react';
import type { EditRequest, EditResult } from '../../../shell/terminal.ts';
import type { LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import { BuiltInEditor } from '../../editing/built-in-editor.tsx';
import { useServices } from '../../hooks/use-services.ts';

interface EditorSlotProps {
  attempt: LiveAttempt;
  request: EditRequest;
}

/** A file reaches the cluster only when its editor closes, which must be before zero for it to be graded. */
const CLOSING_SECONDS = 2;

/** Answers the shell that asked, which need not be the one in use. */
function finishEdit(attempt: LiveAttempt, request: EditRequest, result: EditResult): void {
  const shell = attempt.state().shells.find(({ activity }) => activity.kind === 'edit' && activity.request === request);
  if (shell) attempt.finishEdit(result, shell.number);
}

/**
 * Stands in the shell's place while a command waits for an editor, and chooses which editor that is.
 * It is mounted once for each request, and fills the shell's pane. It stays mounted while another shell or task is shown.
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
    editing?.then((result) => finishEdit(attempt, request, result));
    const deadline =
      secondsLeft === undefined ? undefined : setTimeout(() => closing.abort(), (secondsLeft - CLOSING_SECONDS) * 1000);
    return () => {
      clearTimeout(deadline);
      closing.abort();
    };
  }, [attempt, host, request]);

  return isBuiltIn ? (
    <BuiltInEditor request={request} onClose={(result) => finishEdit(attempt, request, result)} />
  ) : null;
}
