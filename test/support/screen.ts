import xterm from '@xterm/headless';

export const KEYS = {
  enter: '\r',
  tab: '\t',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  shiftDown: '\x1b[1;2B',
  pageUp: '\x1b[5~',
  end: '\x1b[F',
  f1: '\x1bOP',
  f2: '\x1bOQ',
  f3: '\x1bOR',
  f8: '\x1b[19~',
  f12: '\x1b[24~',
};

export function ctrl(letter: string): string {
  return String.fromCharCode(letter.toUpperCase().charCodeAt(0) - 64);
}

export function paste(text: string): string {
  return `\x1b[200~${text.replaceAll('\n', '\r')}\x1b[201~`;
}

export function createScreen(columns: number, rows: number) {
  return new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
}

/** What a person would read on the screen. */
export function textOf(screen: xterm.Terminal): string {
  const { active } = screen.buffer;
  const rowAt = (row: number) =>
    active
      .getLine(active.baseY + row)
      ?.translateToString(true)
      .trimEnd();
  return Array.from({ length: screen.rows }, (_, row) => rowAt(row)).join('\n');
}
