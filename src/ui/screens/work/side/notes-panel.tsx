import type { BoxProps } from 'ink';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import type { LiveAttempt } from '../../../../trainer/attempt/live-attempt.ts';
import { Layer } from '../../../components/layer.tsx';
import { Panel } from '../../../components/panel.tsx';
import { type Editing, startEditing } from '../../../editing/editing.ts';
import { TextArea } from '../../../editing/text-area.tsx';
import { useLatestState } from '../../../hooks/use-latest-state.ts';
import { useKeys } from '../../../input/use-keys.ts';
import { atEnd } from '../../../line/buffer.ts';
import { dim } from '../../../text/style.ts';
import type { Focus } from '../use-focus.ts';

interface NotesPanelProps extends BoxProps {
  attempt: LiveAttempt;
  text: string;
  focus: Focus;
}

/** A pad for the whole attempt. */
export function NotesPanel({ attempt, text, focus, ...box }: NotesPanelProps): ReactElement {
  const [editing, setEditing, latest] = useLatestState(() => startEditing(atEnd(text)));
  const hasKeys = focus.pane === 'notes';

  // `notes TEXT` adds a line from outside.
  const adopt = useEffectEvent((stored: string) => {
    if (stored !== latest().buffer.text) setEditing(startEditing(atEnd(stored)));
  });
  useEffect(() => adopt(text), [text]);

  function edit(update: (before: Editing) => Editing): void {
    const before = latest();
    const after = update(before);
    setEditing(after);
    if (after.buffer.text !== before.buffer.text) attempt.setNotes(after.buffer.text);
  }

  useKeys(
    hasKeys
      ? [
          { keys: ['ctrl-x'], does: 'put away', run: () => attempt.perform('notes') },
          { keys: ['escape', 'ctrl-c'], does: 'back', isWayOut: true, run: () => focus.moveTo('shell') },
        ]
      : [],
  );

  return (
    <Panel title="Notes" note={hasKeys ? '' : dim('Ctrl-\\ w: write')} color={hasKeys ? 'cyan' : undefined} {...box}>
      <Layer hasKeys={hasKeys}>
        <TextArea editing={editing} onEdit={edit} />
      </Layer>
    </Panel>
  );
}
