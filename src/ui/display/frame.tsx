import { Header } from '../components/header.tsx';
import type { Size } from '../host.ts';
import { hintsOf } from '../input/bindings.ts';
import { blank, inset, type PaneView, stacked } from '../panes/pane.ts';
import type { Screen } from '../screen.ts';
import { hang } from '../text/rows.ts';
import { dim } from '../text/style.ts';
import { spread, truncate, widthOf } from '../text/width.ts';
import type { InkCanvas } from './ink-canvas.ts';

const SMALLEST: Size = { columns: 40, rows: 10 };
const MARGIN = 2;

function footerOf(screen: Screen, width: number): string {
  const words = screen.words?.() ?? [];
  if (words.length === 0) return hintsOf(screen.bindings(), width);
  const lead = dim(words.join(' · '));
  return spread(lead, hintsOf(screen.bindings(), width - widthOf(lead) - 2), width);
}

function bodyOf(screen: Screen, width: number, height: number): PaneView {
  if (screen.isFullWidth) return screen.view(width, height);
  return stacked({ rows: [dim('─'.repeat(width))] }, inset(screen.view(width - 2 * MARGIN, height - 1), MARGIN));
}

/** The whole terminal: the header, the screen, a notice if there is one, and the hints. */
export function frameOf(screen: Screen, notice: string, canvas: InkCanvas, { columns, rows }: Size): PaneView {
  if (columns < SMALLEST.columns || rows < SMALLEST.rows) {
    return { rows: [truncate('Please enlarge the window.', columns), ...blank(rows - 1)] };
  }
  const noticeRows = notice === '' ? [] : hang(' ', notice, columns - 1).slice(0, 3);
  const height = rows - 2 - noticeRows.length;
  const body = bodyOf(screen, columns, height);
  return stacked(
    { rows: canvas.draw(<Header {...screen.header()} />, columns) },
    { ...body, rows: blank(height).map((_, row) => truncate(body.rows[row] ?? '', columns)) },
    { rows: [...noticeRows, ` ${footerOf(screen, columns - 2)}`] },
  );
}
