import { Box } from 'ink';
import { type ReactElement, useRef } from 'react';
import { Rows } from '../components/rows.tsx';
import { FILL, useBoxSize } from '../hooks/use-box-size.ts';
import { useKeys } from '../input/use-keys.ts';
import type { Buffer } from '../line/buffer.ts';
import { viewBuffer } from '../line/buffer-view.ts';
import { clamp } from '../text/width.ts';
import { cutLine, type Editing, editText, pasteLines, undo } from './editing.ts';

interface TextAreaProps {
  editing: Editing;
  /** Takes an update, as React's setters do, since a burst of keys comes between two renders. */
  onEdit(update: (editing: Editing) => Editing): void;
  /** What stands before a line, such as its number. */
  lead?(line: number): string;
}

export function lineNumberOf({ text, cursor }: Buffer): number {
  return text.slice(0, cursor).split('\n').length;
}

/** Edits a text of several lines, in the room that it is given. */
export function TextArea({ editing, onEdit, lead = () => '' }: TextAreaProps): ReactElement {
  const [box, { width, height }] = useBoxSize();
  useKeys(
    [
      { keys: ['ctrl-k'], does: 'cut line', run: () => onEdit(cutLine) },
      { keys: ['ctrl-u'], does: 'paste', run: () => onEdit(pasteLines) },
      { keys: ['ctrl-_', 'alt-u'], label: 'Alt-U', does: 'undo', run: () => onEdit(undo) },
    ],
    { onOther: (key) => onEdit((before) => editText(before, key, height)) },
  );

  // The text scrolls only when the cursor would leave the window: this is the row and the line that it was last on.
  const anchor = useRef({ row: Number.POSITIVE_INFINITY, line: 1 });
  if (width === 0) return <Box ref={box} {...FILL} />;
  const line = lineNumberOf(editing.buffer);
  const { rows, cursor } = viewBuffer(editing.buffer, lead, width, height);
  const row = clamp(anchor.current.row + line - anchor.current.line, 0, Math.min(cursor.row, height - 1));
  anchor.current = { row, line };

  return (
    <Box ref={box} {...FILL}>
      <Rows rows={rows.slice(cursor.row - row).slice(0, height)} cursor={{ row, column: cursor.column }} />
    </Box>
  );
}
