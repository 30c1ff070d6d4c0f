import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { search } from '../../trainer/review/search.ts';
import { useBackKey } from '../hooks/use-back-key.ts';
import { useSelection } from '../hooks/use-selection.ts';
import type { Binding } from '../input/bindings.ts';
import { useKeys } from '../input/use-keys.ts';
import { type Column, Table } from './table.tsx';
import { TextField } from './text-field.tsx';

interface PickerProps<Item> {
  items: readonly Item[];
  columns: readonly Column<Item>[];
  groupOf?(item: Item): string;
  /** The index of the item that is chosen at the start. */
  first?: number;
  searchText(item: Item): string;
  placeholder: string;
  whenEmpty: string;
  /** What Enter does, as its hint. */
  does: string;
  onPick(item: Item, isSearching: boolean): void;
  keys?(chosen: Item | undefined): Binding[];
  /** Goes between the search box and the table. */
  children?: ReactNode;
}

/** The body of a screen that is a table, narrowed by whatever is typed. */
export function Picker<Item>(props: PickerProps<Item>): ReactElement {
  const { items, columns, groupOf, first, searchText, placeholder, whenEmpty, does, onPick, keys, children } = props;
  const [query, setQuery] = useState('');
  const found = search(items, query, searchText);
  const selection = useSelection(found.length, first);
  const chosen = found[selection.index];
  const back = useBackKey();

  function searchFor(next: string): void {
    setQuery(next);
    selection.select(0);
  }

  useKeys([
    ...selection.keys,
    ...(chosen ? [{ keys: ['enter'], does, run: () => onPick(chosen, query !== '') }] : []),
    ...(keys?.(chosen) ?? []),
    query === '' ? back : { ...back, does: 'clear the search', run: () => searchFor('') },
  ]);

  return (
    <>
      <Box flexDirection="column" flexShrink={0} marginBottom={1}>
        <Text wrap="truncate-end">
          <Text color="cyan">Search:</Text> <TextField value={query} onChange={searchFor} placeholder={placeholder} />
        </Text>
        {children}
      </Box>
      {found.length > 0 ? (
        <Table columns={columns} items={found} selection={selection} groupOf={groupOf} />
      ) : (
        <Text dimColor>{items.length === 0 ? whenEmpty : 'Nothing matches the search.'}</Text>
      )}
    </>
  );
}
