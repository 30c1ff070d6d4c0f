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
  /** The heading of an item's group, which stands above each run of such items; empty for none. */
  groupOf?(item: Item): string;
}

type Line<Item> = { heading: string } | { item: Item; at: number };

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

function withHeadings<Item>(items: readonly Item[], groupOf: TableProps<Item>['groupOf']): Line<Item>[] {
  const headings = items.map((item) => groupOf?.(item) ?? '');
  return items.flatMap((item, at): Line<Item>[] => {
    const heading = headings[at];
    return heading && heading !== headings[at - 1] ? [{ heading }, { item, at }] : [{ item, at }];
  });
}

/** A heading, the items that there is room for, and a line that says which those are. It has the keys for paging. */
export function Table<Item>({ columns: allColumns, items, selection, groupOf }: TableProps<Item>): ReactElement {
  const [box, size] = useBoxSize();
  const width = Math.min(size.width, WIDEST);
  const columns = allColumns.filter(({ needs = 0 }) => needs <= width);
  const lines = withHeadings(items, groupOf);
  const overflows = lines.length > size.height - 1;
  const height = Math.max(1, size.height - (overflows ? 2 : 1));
  const { index, select } = selection;

  // The window moves no more than it must to hold the chosen item, and the heading right above it.
  const chosen = lines.findIndex((line) => 'at' in line && line.at === index);
  const highest = height > 1 && 'heading' in (lines[chosen - 1] ?? {}) ? chosen - 1 : chosen;
  const top = useRef(0);
  if (width > 0) top.current = clamp(clamp(top.current, chosen - height + 1, highest), 0, lines.length - height);
  const shown = lines.slice(top.current, top.current + height);
  const numbers = shown.flatMap((line) => ('at' in line ? line.at + 1 : []));

  useKeys([
    { keys: ['pagedown'], does: 'a page down', quiet: true, run: () => select(index + height) },
    { keys: ['pageup'], does: 'a page up', quiet: true, run: () => select(index - height) },
    { keys: ['home'], does: 'first', quiet: true, run: () => select(0) },
    { keys: ['end'], does: 'last', quiet: true, run: () => select(items.length - 1) },
  ]);

  function rowOf(line: Line<Item>, place: number): ReactElement {
    if ('heading' in line) {
      return (
        <Text key={`heading ${place}`} bold wrap="truncate-end">
          {line.heading}
        </Text>
      );
    }
    const { item, at } = line;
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
          {shown.map(rowOf)}
          {overflows && <Text dimColor>{`  ${numbers[0]}–${numbers.at(-1)} of ${items.length}`}</Text>}
        </Box>
      )}
    </Box>
  );
}
