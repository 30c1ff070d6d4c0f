// Elastic tab stops, as Go's text/tabwriter sets them.

export interface TabStops {
  /** The least width of a column, its padding included. */
  minWidth: number;
  padding: number;
  /** The widths of earlier output, which are kept up to date, so that later rows line up with it. */
  rememberedWidths?: number[];
}

/** The layout of `kubectl get`. */
export const KUBECTL_TAB_STOPS: TabStops = { minWidth: 6, padding: 3 };

function widthOf(cell: string): number {
  return /[\ud800-\udbff]/.test(cell) ? [...cell].length : cell.length;
}

/** A column spans consecutive lines that all end a cell there. The last cell of a line is in no column. */
function padColumn(lines: string[][], column: number, stops: TabStops): void {
  let start = 0;
  while (start < lines.length) {
    let end = start;
    while ((lines[end]?.length ?? 0) > column + 1) end++;
    const block = lines.slice(start, end);
    let width = Math.max(stops.minWidth, stops.rememberedWidths?.[column] ?? 0);
    for (const cells of block) width = Math.max(width, widthOf(cells[column] ?? '') + stops.padding);
    for (const cells of block) cells[column] += ' '.repeat(width - widthOf(cells[column] ?? ''));
    if (stops.rememberedWidths) stops.rememberedWidths[column] = width;
    start = end + 1;
  }
}

/** Replaces each tab with the spaces that line its column up. */
export function alignTabs(text: string, stops: TabStops = KUBECTL_TAB_STOPS): string {
  const lines = text.split('\n').map((line) => line.split('\t'));
  const columns = lines.reduce((most, cells) => Math.max(most, cells.length - 1), 0);
  for (let column = 0; column < columns; column++) padColumn(lines, column, stops);
  return lines.map((cells) => cells.join('')).join('\n');
}

/** Rows as aligned lines, each with its newline. */
export function formatTable(rows: readonly (readonly (string | number)[])[], stops?: TabStops): string {
  return alignTabs(rows.map((cells) => `${cells.join('\t')}\n`).join(''), stops);
}
