import { Box, Text, type TextProps } from 'ink';
import { type ReactElement, useRef } from 'react';
import { FILL, useBoxSize } from '../hooks/use-box-size.ts';
import type { Selection } from '../hooks/use-selection.ts';
import { useKeys } from '../input/use-keys.ts';
import { plain } from '../text/style.ts';
import { clamp } from '../text/width.ts';

export interface Column<Item> {
  title: string;
  /** The one column without a width takes the rest of the row. */
  width?: number;
  alignRight?: boolean;
  /** Left out of a table that is narrower than this. */
  needs?: number;
  text(item: Item, index: number): string;
}

interface TableProps<Item> {
  columns: readonly Column<Item>[];
  items: readonly Item[];
  selection: Selection;
}

interface TableRowProps<Item> {
  columns: readonly Column<Item>[];
  cell(column: Column<Item>): string;
  pointer?: string;
  style?: TextProps;
}

/** Beyond this the eye loses the row on its way across. */
const WIDEST = 124;
const SELECTED: TextProps = { bold: true, color: 'cyan' };

function TableRow<Item>({ columns, cell, pointer = ' ', style }: TableRowProps<Item>): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Box width={1} flexShrink={0}>
        <Text {...style}>{pointer}</Text>
      </Box>
      {columns.map((column, index) => (
        <Box
          key={index}
          marginLeft={index === 0 ? 1 : 2}
          justifyContent={column.alignRight ? 'flex-end' : 'flex-start'}
          {...(column.width === undefined ? { flexGrow: 1, flexBasis: 0 } : { width: column.width, flexShrink: 0 })}
        >
          <Text wrap="truncate-end" {...style}>
            {cell(column)}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

/** A heading, the items that there is room for, and a line that says which those are. It has the keys for paging. */
export function Table<Item>({ columns: allColumns, items, selection }: TableProps<Item>): ReactElement {
  const [box, size] = useBoxSize();
  const width = Math.min(size.width, WIDEST);
  const columns = allColumns.filter(({ needs = 0 }) => needs <= width);
  const overflows = items.length > size.height - 1;
  const height = Math.max(1, size.height - (overflows ? 2 : 1));
  const { index, select } = selection;

  // The window moves no more than it must to hold the chosen item.
  const top = useRef(0);
  top.current = clamp(clamp(top.current, index - height + 1, index), 0, items.length - height);
  const first = top.current;
  const shown = items.slice(first, first + height);

  useKeys([
    { keys: ['pagedown'], does: 'a page down', quiet: true, run: () => select(index + height) },
    { keys: ['pageup'], does: 'a page up', quiet: true, run: () => select(index - height) },
    { keys: ['home'], does: 'first', quiet: true, run: () => select(0) },
    { keys: ['end'], does: 'last', quiet: true, run: () => select(items.length - 1) },
  ]);

  function rowOf(item: Item, at: number): ReactElement {
    if (at !== index) return <TableRow key={at} columns={columns} cell={({ text }) => text(item, at)} />;
    return (
      <TableRow key={at} columns={columns} cell={({ text }) => plain(text(item, at))} pointer="›" style={SELECTED} />
    );
  }

  return (
    <Box ref={box} {...FILL}>
      {width > 0 && (
        <Box flexDirection="column" flexShrink={0} width={width}>
          <TableRow columns={columns} cell={({ title }) => title} style={{ dimColor: true }} />
          {shown.map((item, offset) => rowOf(item, first + offset))}
          {overflows && <Text dimColor>{`  ${first + 1}–${first + shown.length} of ${items.length}`}</Text>}
        </Box>
      )}
    </Box>
  );
}
