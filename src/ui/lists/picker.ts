import type { Plan } from '../../trainer/attempt/plan.ts';
import { search } from '../../trainer/review/search.ts';
import type { HeaderProps } from '../components/header.tsx';
import type { Binding } from '../input/bindings.ts';
import type { Key } from '../input/key-decoder.ts';
import type { PaneView } from '../panes/pane.ts';
import type { Context, Screen } from '../screen.ts';
import { dim } from '../text/style.ts';
import { SearchField } from './search-field.tsx';
import { Selection } from './selection.ts';
import { type Column, tableRows } from './table.ts';

interface PickerOptions<T> {
  header(): HeaderProps;
  /** Asked again on `refresh`. */
  items(): readonly T[];
  columns: readonly Column<T>[];
  searchText(item: T): string;
  placeholder: string;
  whenEmpty(): string;
  /** What Enter does, as its hint. */
  does: string;
  pick(item: T, isSearching: boolean): void;
  /** What `pick` starts, where it starts an attempt. */
  plan?(item: T, isSearching: boolean): Plan;
  bindings?(chosen: T | undefined): Binding[];
  /** Rows between the search box and the table. */
  above?(): string[];
}

/** A screen that is a table, narrowed by whatever is typed. */
export class Picker<T> implements Screen {
  private readonly field: SearchField;
  private readonly selection = new Selection(() => this.found.length);
  private items: readonly T[];
  private found: readonly T[];

  constructor(
    private readonly app: Context,
    private readonly options: PickerOptions<T>,
  ) {
    this.items = options.items();
    this.found = this.items;
    this.field = new SearchField(options.placeholder);
  }

  header(): HeaderProps {
    return this.options.header();
  }

  bindings(): Binding[] {
    const { does, pick, bindings } = this.options;
    const chosen = this.found[this.selection.index];
    const open: Binding[] = chosen ? [{ keys: ['enter'], does, run: () => pick(chosen, this.field.query !== '') }] : [];
    const clear: Binding = {
      keys: ['escape', 'ctrl-c'],
      does: 'clear the search',
      run: () => this.edit(() => this.field.clear()),
    };
    return [
      ...this.selection.bindings(),
      ...open,
      ...(bindings?.(chosen) ?? []),
      this.field.query === '' ? this.app.backKey() : clear,
    ];
  }

  plan(): Plan | undefined {
    const chosen = this.found[this.selection.index];
    return chosen ? this.options.plan?.(chosen, this.field.query !== '') : undefined;
  }

  onKey(key: Key): void {
    this.edit(() => this.field.type(key));
  }

  view(width: number, height: number): PaneView {
    const above = [this.field.row, ...(this.options.above?.() ?? []), ''];
    if (this.found.length === 0) {
      return {
        rows: [...above, dim(this.items.length === 0 ? this.options.whenEmpty() : 'Nothing matches the search.')],
      };
    }
    const size = { width, height: height - above.length };
    return { rows: [...above, ...tableRows(this.options.columns, this.found, this.selection, size)] };
  }

  refresh(): void {
    this.items = this.options.items();
    this.found = search(this.items, this.field.query, this.options.searchText);
  }

  close(): void {
    this.field.close();
  }

  private edit(change: () => void): void {
    const before = this.field.query;
    change();
    if (this.field.query === before) return;
    this.found = search(this.items, this.field.query, this.options.searchText);
    this.selection.select(0);
  }
}
