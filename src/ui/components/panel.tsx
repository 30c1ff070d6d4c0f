import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bold, dim } from '../text/style.ts';
import { truncate, widthOf } from '../text/width.ts';

/** The columns and rows that a panel's border and padding take. */
export const PANEL_FRAME = { columns: 4, rows: 2 };

interface PanelProps {
  title: string;
  /** Set into the lower border. */
  note: string;
  /** Already wrapped to the room inside. */
  rows: string[];
  width: number;
}

/** Ink's borders hold no text, so the upper and lower ones are drawn here. */
function edge(left: string, label: string, right: string, width: number): string {
  const text = label === '' ? '' : ` ${truncate(label, width - 6)} `;
  return dim(`${left}─`) + text + dim('─'.repeat(width - 3 - widthOf(text)) + right);
}

export function Panel({ title, note, rows, width }: PanelProps): ReactElement {
  return (
    <Box flexDirection="column" width={width}>
      <Text>{edge('╭', bold(title), '╮', width)}</Text>
      <Box borderStyle="round" borderDimColor borderTop={false} borderBottom={false} paddingX={1} height={rows.length}>
        <Text>{rows.join('\n')}</Text>
      </Box>
      <Text>{edge('╰', note, '╯', width)}</Text>
    </Box>
  );
}
