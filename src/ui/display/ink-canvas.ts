import { isDeepStrictEqual } from 'node:util';
import { renderToString } from 'ink';
import type { ReactElement } from 'react';

interface Drawing {
  props: unknown;
  columns: number;
  rows: string[];
}

/**
 * Lays out Ink components as rows of text, without letting Ink near the real terminal.
 * Ink's cost is per cell, so a component is laid out again only when its props change, and never for a typed letter.
 */
export class InkCanvas {
  private readonly latest = new Map<ReactElement['type'], Drawing>();

  draw(element: ReactElement, columns: number): string[] {
    const before = this.latest.get(element.type);
    if (before?.columns === columns && isDeepStrictEqual(before.props, element.props)) return before.rows;
    const rows = renderToString(element, { columns }).split('\n');
    this.latest.set(element.type, { props: element.props, columns, rows });
    return rows;
  }
}
