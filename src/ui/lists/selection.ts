import type { Binding } from '../input/bindings.ts';
import { clamp } from '../text/width.ts';

/** The chosen item of a list, and the part of the list that is on show. */
export class Selection {
  private top = 0;
  private pageSize = 10;

  constructor(
    private readonly count: () => number,
    private position = 0,
  ) {}

  get index(): number {
    return clamp(this.position, 0, this.count() - 1);
  }

  select(index: number): void {
    this.position = index;
  }

  bindings(): Binding[] {
    const step = (by: number) => (): void => this.select((this.index + by + this.count()) % Math.max(1, this.count()));
    return [
      { keys: ['down', 'ctrl-n'], label: '↑↓', does: 'move', run: step(1) },
      { keys: ['up', 'ctrl-p'], does: 'move up', quiet: true, run: step(-1) },
      { keys: ['pagedown'], does: 'a page down', quiet: true, run: () => this.select(this.index + this.pageSize) },
      { keys: ['pageup'], does: 'a page up', quiet: true, run: () => this.select(this.index - this.pageSize) },
      { keys: ['home'], does: 'first', quiet: true, run: () => this.select(0) },
      { keys: ['end'], does: 'last', quiet: true, run: () => this.select(this.count() - 1) },
    ];
  }

  /** The first item of a window of this height, which moves no more than it must to hold the chosen one. */
  firstShown(height: number): number {
    this.pageSize = height;
    this.top = clamp(clamp(this.top, this.index - height + 1, this.index), 0, this.count() - height);
    return this.top;
  }
}
