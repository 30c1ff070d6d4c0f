import type { Binding } from '../input/bindings.ts';
import type { Key } from '../input/key-decoder.ts';
import { atEnd, back, erase } from '../line/buffer.ts';
import { type Content, cached } from '../text/rows.ts';
import { caution, dim, inverse, plain } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { clamp, spread, truncate, widthOf } from '../text/width.ts';
import type { Pane, PaneView } from './pane.ts';

/** As in less, a search is a regular expression. It ignores case unless it has a capital. */
function patternOf(query: string): RegExp {
  const flags = query === query.toLowerCase() ? 'gi' : 'g';
  try {
    return new RegExp(query, flags);
  } catch {
    return new RegExp(query.replace(/[^\w\s]/g, '\\$&'), flags);
  }
}

/** Scrolls and searches a text with the keys of less. Its last row is for the search and the position. */
export class Pager implements Pane {
  private readonly content: Content;
  private rows: string[] = [];
  private height = 1;
  private top = 0;
  private typed: string | undefined;
  private pattern: RegExp | undefined;
  private match: number | undefined;
  private message = '';

  /** @param ownerBindings Keys of whatever shows the pager. They rest while a search is being typed. */
  constructor(
    content: Content,
    private readonly ownerBindings: () => Binding[],
  ) {
    this.content = cached(content);
  }

  bindings(): Binding[] {
    if (this.typed !== undefined) {
      return [
        { keys: ['enter'], does: 'find', run: () => this.submitSearch() },
        { keys: ['escape', 'ctrl-c'], does: 'cancel', run: () => this.type(undefined) },
      ];
    }
    const owned = this.ownerBindings();
    const scroll = (rows: number) => (): void => this.scrollTo(this.top + rows);
    const half = Math.ceil(this.height / 2);
    const own: Binding[] = [
      { keys: ['down', 'j', 'enter'], label: '↑↓', does: 'scroll', run: scroll(1) },
      { keys: ['up', 'k'], does: 'scroll up', quiet: true, run: scroll(-1) },
      { keys: ['pagedown', ' ', 'ctrl-f'], does: 'page down', quiet: true, run: scroll(this.height) },
      { keys: ['pageup', 'b', 'ctrl-b'], does: 'page up', quiet: true, run: scroll(-this.height) },
      { keys: ['ctrl-d', 'd'], does: 'half a page down', quiet: true, run: scroll(half) },
      { keys: ['ctrl-u', 'u'], does: 'half a page up', quiet: true, run: scroll(-half) },
      { keys: ['g', 'home', '<'], does: 'top', quiet: true, run: () => this.scrollTo(0) },
      { keys: ['G', 'end', '>'], does: 'bottom', quiet: true, run: () => this.scrollTo(Number.POSITIVE_INFINITY) },
      { keys: ['/'], does: 'search', run: () => this.type('') },
      { keys: ['n'], does: 'next match', quiet: !this.pattern, run: () => this.find(1) },
      { keys: ['N'], does: 'previous match', quiet: true, run: () => this.find(-1) },
    ];
    const taken = owned.flatMap((binding) => binding.keys);
    const free = own.map((binding) => ({ ...binding, keys: binding.keys.filter((key) => !taken.includes(key)) }));
    return [...owned.slice(0, -1), ...free, ...owned.slice(-1)];
  }

  onKey(key: Key): void {
    if (this.typed === undefined) return;
    if (key.name === 'ctrl-u') this.type('');
    else if (key.name !== 'backspace') this.type(this.typed + key.text);
    else this.type(this.typed === '' ? undefined : erase(atEnd(this.typed), back).text);
  }

  view(width: number, height: number): PaneView {
    this.rows = this.content(width);
    this.height = Math.max(1, height - 1);
    this.top = clamp(this.top, 0, this.rows.length - this.height);
    const rows = Array.from({ length: this.height }, (_, row) => this.highlighted(this.rows[this.top + row] ?? ''));
    if (this.typed === undefined)
      return { rows: [...rows, spread(caution(this.message), dim(this.position()), width)] };
    const prompt = truncate(`/${visible(this.typed)}`, width - 1);
    return { rows: [...rows, prompt], cursor: { row: this.height, column: widthOf(prompt) } };
  }

  private position(): string {
    if (this.rows.length <= this.height) return '';
    const below = this.rows.length - this.top - this.height;
    return below === 0 ? '(END)' : `↓ ${below} more`;
  }

  private highlighted(row: string): string {
    const bare = plain(row);
    return this.pattern && bare.search(this.pattern) >= 0 ? bare.replace(this.pattern, (found) => inverse(found)) : row;
  }

  private type(text: string | undefined): void {
    this.typed = text;
  }

  private scrollTo(top: number): void {
    this.top = Math.max(0, top);
    this.match = undefined;
    this.message = '';
  }

  private submitSearch(): void {
    if (this.typed) {
      this.pattern = patternOf(this.typed);
      this.match = undefined;
    }
    this.typed = undefined;
    this.find(1);
  }

  private find(step: 1 | -1): void {
    if (!this.pattern) return;
    const from = this.match === undefined ? this.top : this.match + step;
    for (let row = from; row >= 0 && row < this.rows.length; row += step) {
      if (plain(this.rows[row] ?? '').search(this.pattern) < 0) continue;
      this.scrollTo(row);
      this.match = row;
      return;
    }
    this.message = step === 1 ? 'Pattern not found below' : 'Pattern not found above';
  }
}
