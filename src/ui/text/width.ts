import stringWidth from 'string-width';
import { ESC, plain, RESET } from './style.ts';

/** Text in which every code unit is one cell: ASCII, Latin, arrows, boxes and our symbols. Measuring it is free. */
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2013-\u2026\u2190-\u2193\u2500-\u25fc\u2713\u2717\u2691\u203a]*$/;
const STYLE_OR_TEXT = new RegExp(`${ESC}\\[[0-9;]*m|[^${ESC}]+`, 'g');

let segmenter: Intl.Segmenter | undefined;

/** What a person sees as single characters. */
export function graphemesOf(text: string): string[] {
  if (NARROW.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  // The segmenter is quadratic in the length of its input, so a long text goes in pieces.
  const pieces = text.match(/.{1,500}/gsu) ?? [];
  const graphemes: string[] = [];
  for (const piece of pieces) {
    for (const { segment } of segmenter.segment((graphemes.pop() ?? '') + piece)) graphemes.push(segment);
  }
  return graphemes;
}

export function widthOf(text: string): number {
  const bare = plain(text);
  return NARROW.test(bare) ? bare.length : stringWidth(bare);
}

/** Breaks a line at the last column, as a terminal does. Each row opens and closes its own styles. */
export function breakLine(line: string, width: number): string[] {
  if (NARROW.test(line)) return line.match(new RegExp(`.{1,${Math.max(1, width)}}`, 'g')) ?? [''];
  const rows: string[] = [];
  let styles = '';
  let row = '';
  let used = 0;
  for (const token of line.match(STYLE_OR_TEXT) ?? []) {
    if (token.startsWith(ESC)) {
      styles = token === RESET ? '' : styles + token;
      row += token;
      continue;
    }
    const narrow = NARROW.test(token);
    for (const grapheme of graphemesOf(token)) {
      const cells = narrow ? 1 : widthOf(grapheme);
      if (used + cells > width && used > 0) {
        rows.push(styles === '' ? row : row + RESET);
        row = styles;
        used = 0;
      }
      row += grapheme;
      used += cells;
    }
  }
  rows.push(styles === '' ? row : row + RESET);
  return rows;
}

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width < 2 ? '' : `${breakLine(text, width - 1)[0]}…`;
}

/** Cuts or pads to exactly this width. */
export function fit(text: string, width: number): string {
  const cut = truncate(text, width);
  return cut + ' '.repeat(Math.max(0, width - widthOf(cut)));
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}
