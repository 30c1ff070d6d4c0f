import { Box, type DOMElement, Text } from 'ink';
import { memo, type ReactElement, useContext, useLayoutEffect, useRef } from 'react';
import { useServices } from '../hooks/use-services.ts';
import type { Position } from '../host.ts';
import { HasKeysContext } from '../input/use-keys.ts';

interface RowsProps {
  /** Already wrapped, and with no escape codes but styles. */
  rows: readonly string[];
  /** Where the terminal's cursor is shown, while this part of the screen has the keys. */
  cursor?: Position;
}

/** An empty Text would take no row. */
const Row = memo(({ text }: { text: string }) => <Text wrap="truncate-end">{text || ' '}</Text>);

function onScreen(box: DOMElement, { row, column }: Position): Position {
  const { top = 0, left = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  const inParent = { row: row + top, column: column + left };
  return box.parentNode ? onScreen(box.parentNode, inParent) : inParent;
}

/** Text that is laid out already: a window on a scrollback, a page or an editor. */
export function Rows({ rows, cursor }: RowsProps): ReactElement {
  const { display } = useServices();
  const hasKeys = useContext(HasKeysContext);
  const box = useRef<DOMElement>(null);

  useLayoutEffect(() => {
    if (cursor && hasKeys) return display.showCursor(() => (box.current ? onScreen(box.current, cursor) : undefined));
  }, [display, cursor, hasKeys]);

  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      {rows.map((text, index) => (
        <Row key={index} text={text} />
      ))}
    </Box>
  );
}
