import type { Position } from '../host.ts';
import { ESC, RESET, withoutColor } from '../text/style.ts';

const HIDE_CURSOR = `${ESC}[?25l`;
const SHOW_CURSOR = `${ESC}[?25h`;
const ERASE_ROW = `${ESC}[2K`;
const BEGIN_FRAME = `${ESC}[?2026h`;
const END_FRAME = `${ESC}[?2026l`;

function moveTo({ row, column }: Position): string {
  return `${ESC}[${row + 1};${column + 1}H`;
}

/** Writes only the rows that differ from those on the screen, in one write, so that nothing flickers. */
export class Painter {
  private painted: string[] = [];
  private cursor = '';

  constructor(
    private readonly write: (data: string) => void,
    private readonly color: boolean,
  ) {}

  /** After the screen's content was lost. */
  forget(): void {
    this.painted = [];
  }

  paint(rows: string[], cursorAt: Position | undefined): void {
    const changes = rows.flatMap((text, row) => {
      if (text === this.painted[row]) return [];
      return moveTo({ row, column: 0 }) + ERASE_ROW + (this.color ? text : withoutColor(text)) + RESET;
    });
    const cursor = cursorAt ? moveTo(cursorAt) + SHOW_CURSOR : '';
    if (changes.length === 0 && cursor === this.cursor) return;
    this.painted = rows;
    this.cursor = cursor;
    this.write(BEGIN_FRAME + HIDE_CURSOR + changes.join('') + cursor + END_FRAME);
  }
}
