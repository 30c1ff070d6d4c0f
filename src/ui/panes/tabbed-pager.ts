import type { Binding } from '../input/bindings.ts';
import type { Key } from '../input/key-decoder.ts';
import type { Content } from '../text/prose.ts';
import { tabRow } from '../text/tabs.ts';
import { Pager } from './pager.ts';
import { type Pane, type PaneView, stacked } from './pane.ts';

export interface Tab {
  name: string;
  content: Content;
}

/** Several texts under a row of their names. Tab and the digits turn them. */
export class TabbedPager implements Pane {
  private current = 0;
  private pager: Pager;

  constructor(
    private readonly tabs: readonly Tab[],
    private readonly ownerBindings: () => Binding[],
  ) {
    this.pager = this.openPager();
  }

  /** Lays a tab out anew, and goes to its top. */
  show(index = this.current): void {
    this.current = (index + this.tabs.length) % this.tabs.length;
    this.pager = this.openPager();
  }

  bindings(): Binding[] {
    return this.pager.bindings();
  }

  onKey(key: Key): void {
    this.pager.onKey(key);
  }

  view(width: number, height: number): PaneView {
    const names = this.tabs.map(({ name }) => name);
    return stacked({ rows: [tabRow(names, this.current), ''] }, this.pager.view(width, height - 2));
  }

  private openPager(): Pager {
    return new Pager(
      (width) => this.tabs[this.current]?.content(width) ?? [],
      () => [
        { keys: ['tab'], does: 'page', run: () => this.show(this.current + 1) },
        { keys: ['shift-tab'], does: 'the page before', quiet: true, run: () => this.show(this.current - 1) },
        ...this.tabs.map(({ name }, at) => ({
          keys: [String(at + 1)],
          does: name,
          quiet: true,
          run: () => this.show(at),
        })),
        ...this.ownerBindings(),
      ],
    );
  }
}
