import type { IBufferCell, IBufferLine, Terminal } from '@xterm/headless';
import type { Picture } from '../../ui/host.ts';
import { ESC, RESET } from '../../ui/text/style.ts';

const FOREGROUND = 30;
const BACKGROUND = 40;

/** The first sixteen colours keep their short codes, so that they follow the terminal's theme. */
function colorCode(base: number, color: number, isRgb: boolean): string {
  if (isRgb) return `${base + 8};2;${color >> 16};${(color >> 8) & 0xff};${color & 0xff}`;
  if (color < 8) return String(base + color);
  return color < 16 ? String(base + 52 + color) : `${base + 8};5;${color}`;
}

function styleOf(cell: IBufferCell): string {
  if (cell.isAttributeDefault()) return '';
  const codes = [
    cell.isBold() && '1',
    cell.isDim() && '2',
    cell.isItalic() && '3',
    cell.isUnderline() && '4',
    cell.isInverse() && '7',
    !cell.isFgDefault() && colorCode(FOREGROUND, cell.getFgColor(), cell.isFgRGB()),
    !cell.isBgDefault() && colorCode(BACKGROUND, cell.getBgColor(), cell.isBgRGB()),
  ];
  return codes.map((code) => (code ? `${ESC}[${code}m` : '')).join('');
}

/** Ink's cost is per character, so blanks that show nothing lose their style, and those at the end are dropped. */
function rowOf(line: IBufferLine, columns: number, cell: IBufferCell): string {
  let row = '';
  let current = '';
  let blanks = '';
  for (let column = 0; column < columns; column++) {
    if (!line.getCell(column, cell) || cell.getWidth() === 0) continue;
    const text = cell.getChars() || ' ';
    if (text === ' ' && cell.isBgDefault() && !cell.isInverse() && !cell.isUnderline()) {
      blanks += text;
      continue;
    }
    const style = styleOf(cell);
    const isSame = style === current && blanks === '';
    row += isSame ? text : (current && RESET) + blanks + style + text;
    current = style;
    blanks = '';
  }
  return row + (current && RESET);
}

/** What an emulated terminal shows, as rows with no escape codes but styles. */
export function pictureOf({ buffer: { active }, rows, cols }: Terminal): Picture {
  const cell = active.getNullCell();
  return {
    rows: Array.from({ length: rows }, (_, row) => {
      const line = active.getLine(active.baseY + row);
      return line ? rowOf(line, cols, cell) : '';
    }),
    cursor: { row: active.cursorY, column: Math.min(active.cursorX, cols - 1) },
  };
}
