import { Box } from 'ink';
import { type ReactElement, useEffect } from 'react';
import type { EditRequest } from '../../shell/terminal.ts';
import type { LiveAttempt } from '../../trainer/attempt/live-attempt.ts';
import { Rows } from '../components/rows.tsx';
import { BuiltInEditor } from '../editing/built-in-editor.tsx';
import { FILL, useBoxSize } from '../hooks/use-box-size.ts';
import type { Picture, RunningEditor } from '../host.ts';
import { useKeys } from '../input/use-keys.ts';
import { caution } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { useRealEditor } from './use-real-editor.ts';

interface EditorPaneProps {
  attempt: LiveAttempt;
  request: EditRequest;
}

const NO_SUSPENDING = 'The editor cannot be suspended here. Ctrl-\\ t opens a second shell.';
const PASSING_NOTICE_TIME = 5000;

function Notice({ text }: { text: string | undefined }): ReactElement {
  return <Rows rows={text === undefined ? [] : [caution(`! ${visible(text)}`)]} />;
}

interface ProgramScreenProps {
  editor: RunningEditor;
  picture: Picture | undefined;
  /** Ctrl-Z would otherwise lead to the learner's real shell. */
  onSuspend(): void;
}

/** The screen of a real editor, which gets every key that the room does not take. */
function ProgramScreen({ editor, picture, onSuspend }: ProgramScreenProps): ReactElement {
  useKeys([{ keys: ['ctrl-z'], does: 'nothing, in an editor', quiet: true, overrides: true, run: onSuspend }], {
    onOther: (key) => editor.type(key),
  });
  return <Rows rows={picture?.rows ?? []} cursor={picture?.cursor} />;
}

/** Stands in where the computer has no editor. */
function FallbackEditor({ attempt, request }: EditorPaneProps): ReactElement {
  const { path, refusal } = request;
  useEffect(() => {
    if (path === '') attempt.finishEdit({ kind: 'failed', reason: 'the built-in editor needs a file name' }, request);
  }, [attempt, request, path]);
  return (
    <>
      <Notice text={refusal && `${refusal}: saving will put your text in /tmp instead.`} />
      <BuiltInEditor request={request} onClose={(result) => attempt.finishEdit(result, request)} />
    </>
  );
}

/**
 * Stands in the shell's place while a command waits for an editor. It is mounted once for each request, and stays
 * mounted while another shell or task is shown, since the editor ends with it.
 */
export function EditorPane({ attempt, request }: EditorPaneProps): ReactElement {
  const [box, { width, height }] = useBoxSize();
  const { editor, picture, notice, setNotice } = useRealEditor(attempt, request, {
    columns: width,
    rows: Math.max(1, height),
  });

  useEffect(() => {
    if (notice !== NO_SUSPENDING) return;
    const timer = setTimeout(() => setNotice(undefined), PASSING_NOTICE_TIME);
    return () => clearTimeout(timer);
  }, [notice, setNotice]);

  return (
    <>
      <Notice text={notice} />
      <Box ref={box} {...FILL}>
        {editor === 'none' && <FallbackEditor attempt={attempt} request={request} />}
        {editor && editor !== 'none' && (
          <ProgramScreen editor={editor} picture={picture} onSuspend={() => setNotice(NO_SUSPENDING)} />
        )}
      </Box>
    </>
  );
}
