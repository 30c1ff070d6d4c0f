import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { FILL, useBoxSize } from '../hooks/use-box-size.ts';
import type { Binding } from '../input/bindings.ts';
import { useKeys } from '../input/use-keys.ts';
import type { Content } from '../text/rows.ts';
import { inverse, plain } from '../text/style.ts';
import { clamp } from '../text/width.ts';
import { Rows } from './rows.tsx';
import { TextField } from './text-field.tsx';

interface PagerProps {
  content: Content;
  /** More keys, for what is in view. */
  keys?(view: { top: number; width: number }): Binding[];
}

interface Place {
  top: number;
  /** The row that the search last found. */
  match?: number;
  message?: string;
}

/** As in less, a search is a regular expression. It ignores case unless it has a capital. */
function patternOf(query: string): RegExp {
  const flags = query === query.toLowerCase() ? 'gi' : 'g';
  try {
    return new RegExp(query, flags);
  } catch {
    return new RegExp(query.replace(/[^\w\s]/g, '\\$&'), flags);
  }
}

function find(rows: readonly string[], pattern: RegExp, place: Place, step: 1 | -1): Place {
  const from = place.match === undefined ? place.top : place.match + step;
  for (let row = from; row >= 0 && row < rows.length; row += step) {
    if (plain(rows[row] ?? '').search(pattern) >= 0) return { top: row, match: row };
  }
  return { ...place, message: step === 1 ? 'Pattern not found below' : 'Pattern not found above' };
}

function highlighted(row: string, pattern: RegExp | undefined): string {
  const bare = plain(row);
  return pattern && bare.search(pattern) >= 0 ? bare.replace(pattern, (found) => inverse(found)) : row;
}

function SearchPrompt({ onClose }: { onClose(query?: string): void }): ReactElement {
  const [query, setQuery] = useState('');
  const cancelKeys = ['escape', 'ctrl-c', ...(query === '' ? ['backspace'] : [])];
  useKeys(
    [
      { keys: ['enter'], does: 'find', run: () => onClose(query) },
      { keys: cancelKeys, does: 'cancel', run: () => onClose() },
    ],
    { isModal: true },
  );
  return (
    <Text wrap="truncate-start">
      /<TextField value={query} onChange={setQuery} maxLength={200} />
    </Text>
  );
}

/**
 * Scrolls and searches a text with the keys of less. Its last row is for the search and the position.
 * The text is laid out again when `content` is a new function.
 */
export function Pager({ content, keys }: PagerProps): ReactElement {
  const [box, { width, height }] = useBoxSize();
  const rows = useMemo(() => (width > 0 ? content(width) : []), [content, width]);
  const [place, setPlace] = useState<Place>({ top: 0 });
  const [pattern, setPattern] = useState<RegExp>();
  const [isSearching, setIsSearching] = useState(false);
  const within = (row: number): number => clamp(row, 0, rows.length - height);
  const top = within(place.top);
  const below = rows.length - top - height;

  function scrollKey(names: string[], does: string, by: number): Binding {
    const run = (): void => setPlace((before) => ({ top: within(within(before.top) + by) }));
    return { keys: names, does, quiet: true, repeats: true, run };
  }

  function findNext(step: 1 | -1): void {
    if (pattern) setPlace(find(rows, pattern, { ...place, top }, step));
  }

  function closeSearch(query?: string): void {
    setIsSearching(false);
    if (query === '') findNext(1);
    if (!query) return;
    setPattern(patternOf(query));
    setPlace(find(rows, patternOf(query), { top }, 1));
  }

  const half = Math.ceil(height / 2);
  useKeys([
    ...(keys?.({ top, width }) ?? []),
    { ...scrollKey(['down', 'j', 'enter'], 'scroll', 1), label: '↑↓', quiet: false },
    scrollKey(['up', 'k'], 'scroll up', -1),
    scrollKey(['pagedown', ' ', 'ctrl-f'], 'page down', height),
    scrollKey(['pageup', 'b', 'ctrl-b'], 'page up', -height),
    scrollKey(['ctrl-d', 'd'], 'half a page down', half),
    scrollKey(['ctrl-u', 'u'], 'half a page up', -half),
    scrollKey(['g', 'home', '<'], 'top', -rows.length),
    scrollKey(['G', 'end', '>'], 'bottom', rows.length),
    { keys: ['/'], does: 'search', run: () => setIsSearching(true) },
    { keys: ['n'], does: 'next match', quiet: !pattern, run: () => findNext(1) },
    { keys: ['N'], does: 'previous match', quiet: true, run: () => findNext(-1) },
  ]);

  return (
    <Box {...FILL}>
      <Box ref={box} {...FILL}>
        <Rows rows={rows.slice(top, top + height).map((row) => highlighted(row, pattern))} />
      </Box>
      <Box height={1} flexShrink={0} justifyContent="space-between">
        {isSearching ? (
          <SearchPrompt onClose={closeSearch} />
        ) : (
          <>
            <Text bold wrap="truncate-end">
              {place.message ?? ''}
            </Text>
            {rows.length > height && <Text dimColor>{below === 0 ? '(END)' : `↓ ${below} more`}</Text>}
          </>
        )}
      </Box>
    </Box>
  );
}
