import type { ReactElement } from 'react';
import { Rows } from '../components/rows.tsx';
import type { Picture, RunningEditor } from '../host.ts';
import { useKeys } from '../input/use-keys.ts';

interface ProgramScreenProps {
  editor: RunningEditor;
  picture: Picture | undefined;
  /** Ctrl-Z would otherwise lead to the learner's real shell. */
  onSuspend(): void;
}

/** The screen of a real editor, which gets every key that the room does not take. */
export function ProgramScreen({ editor, picture, onSuspend }: ProgramScreenProps): ReactElement {
  useKeys([{ keys: ['ctrl-z'], does: 'nothing, in an editor', quiet: true, overrides: true, run: onSuspend }], {
    onOther: (key) => editor.type(key),
  });
  return <Rows rows={picture?.rows ?? []} cursor={picture?.cursor} />;
}
