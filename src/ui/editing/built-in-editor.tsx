import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { EditEnding, EditRequest } from '../../shell/terminal.ts';
import { Layer } from '../components/layer.tsx';
import { useKeys } from '../input/use-keys.ts';
import { alert, dim } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { startEditing } from './editing.ts';
import { lineNumberOf, TextArea } from './text-area.tsx';

interface BuiltInEditorProps {
  request: EditRequest;
  onClose(result: EditEnding): void;
}

function lineNumber(index: number): string {
  return dim(`${String(index + 1).padStart(3)} `);
}

/** A small editor for YAML, for a machine that has none of its own. */
export function BuiltInEditor({ request, onClose }: BuiltInEditorProps): ReactElement {
  const [editing, setEditing] = useState(() => startEditing({ text: request.content, cursor: 0 }));
  const [isAsking, setIsAsking] = useState(false);
  const { text } = editing.buffer;
  const isChanged = text !== request.content;
  const discard = (): void => onClose({ kind: 'unchanged' });

  function save(): void {
    if (isChanged) onClose({ kind: 'saved', content: text === '' || text.endsWith('\n') ? text : `${text}\n` });
    else discard();
  }

  function close(): void {
    if (isChanged) setIsAsking(true);
    else discard();
  }

  useKeys(
    isAsking
      ? [
          { keys: ['y', 'Y'], does: 'save', run: save },
          { keys: ['n', 'N'], does: 'discard', run: discard },
          { keys: ['escape', 'ctrl-c'], does: 'keep editing', isWayOut: true, run: () => setIsAsking(false) },
        ]
      : [
          { keys: ['ctrl-s', 'ctrl-o'], does: 'save and close', run: save },
          { keys: ['ctrl-x', 'ctrl-c', 'ctrl-q'], does: 'close', isWayOut: true, run: close },
        ],
  );

  return (
    <>
      <Box height={1} flexShrink={0} columnGap={2}>
        <Box flexGrow={1} flexShrink={0} width="60%">
          {isAsking ? (
            <Text>{alert('Save the changes?')}</Text>
          ) : (
            <Text wrap="truncate-start">
              <Text bold>{visible(request.path)}</Text>
              {isChanged && ' (changed)'}
            </Text>
          )}
        </Box>
        <Text dimColor wrap="truncate-start">{`built-in editor · line ${lineNumberOf(editing.buffer)}`}</Text>
      </Box>
      <Layer hasKeys={!isAsking}>
        <TextArea editing={editing} onEdit={setEditing} lead={lineNumber} />
      </Layer>
    </>
  );
}
