import type { EditRequest, EditResult } from '../../shell/terminal.ts';
import type { Binding } from '../input/bindings.ts';
import type { Key } from '../input/key-decoder.ts';
import {
  type Buffer,
  back,
  erase,
  forward,
  insert,
  lineDown,
  lineEnd,
  lineStart,
  lineUp,
  MOTIONS,
  type Motion,
  replace,
} from '../line/buffer.ts';
import { bold, caution, dim } from '../text/style.ts';
import { visible } from '../text/visible.ts';
import { clamp, spread } from '../text/width.ts';
import { viewBuffer } from './buffer-view.ts';
import type { Pane, PaneView } from './pane.ts';

const INDENT = '  ';
const UNDO_DEPTH = 500;

/** Lines up with the line above, inside its list item, and one level deeper after `key:`. */
function breakAndIndent(buffer: Buffer): Buffer {
  const before = buffer.text.slice(lineStart(buffer), buffer.cursor);
  const opensItem = /^\s*- +[\w./-]+:(\s|$)/.test(before);
  const indent = (opensItem ? /^\s*- +/ : /^ */).exec(before)?.[0].length ?? 0;
  return insert(buffer, `\n${' '.repeat(indent)}${/:\s*([|>]-?)?$/.test(before) ? INDENT : ''}`);
}

/** In the indentation, Backspace goes back a whole level. */
function backOneLevel(buffer: Buffer): number {
  const before = buffer.text.slice(lineStart(buffer), buffer.cursor);
  return /^( {2})+$/.test(before) ? buffer.cursor - INDENT.length : back(buffer);
}

function outdent(buffer: Buffer): Buffer {
  const start = lineStart(buffer);
  const spaces = /^ */.exec(buffer.text.slice(start, start + INDENT.length))?.[0].length ?? 0;
  return { text: replace(buffer, start, start + spaces, '').text, cursor: Math.max(start, buffer.cursor - spaces) };
}

const EDITS: ReadonlyMap<string, (buffer: Buffer) => Buffer> = new Map([
  ['enter', breakAndIndent],
  ['tab', (buffer) => insert(buffer, INDENT)],
  ['shift-tab', outdent],
  ['backspace', (buffer) => erase(buffer, backOneLevel)],
  ['delete', (buffer) => erase(buffer, forward)],
  ['ctrl-d', (buffer) => erase(buffer, forward)],
]);

/** A small editor for YAML, for a machine that has none of its own. */
export class Editor implements Pane {
  private buffer: Buffer;
  private readonly past: Buffer[] = [];
  private lastChange = '';
  private cutLines = '';
  private isClosing = false;
  private height = 1;
  /** The row of the pane that the cursor was last drawn on, and the line that it was on. */
  private anchor = { row: 0, line: 0 };

  constructor(
    private readonly request: EditRequest,
    private readonly close: (result: EditResult) => void,
  ) {
    this.buffer = { text: request.content, cursor: 0 };
  }

  bindings(): Binding[] {
    if (this.isClosing) {
      return [
        { keys: ['y', 'Y'], does: 'save', run: () => this.save() },
        { keys: ['n', 'N'], does: 'discard', run: () => this.close({ kind: 'unchanged' }) },
        {
          keys: ['escape', 'ctrl-c'],
          does: 'keep editing',
          run: () => {
            this.isClosing = false;
          },
        },
      ];
    }
    return [
      { keys: ['ctrl-s', 'ctrl-o'], does: 'save and close', run: () => this.save() },
      { keys: ['ctrl-k'], does: 'cut line', run: () => this.cutLine() },
      { keys: ['ctrl-u'], does: 'paste', run: () => this.change(insert(this.buffer, this.cutLines), 'paste') },
      { keys: ['ctrl-_', 'alt-u'], does: 'undo', run: () => this.undo() },
      { keys: ['ctrl-x', 'ctrl-c', 'ctrl-q'], does: 'close', run: () => this.leave() },
    ];
  }

  onKey(key: Key): void {
    if (this.isClosing) return;
    const edit = EDITS.get(key.name);
    const motion = MOTIONS.get(key.name);
    if (key.text !== '') this.change(insert(this.buffer, key.text), key.name);
    else if (edit) this.change(edit(this.buffer), key.name);
    else if (motion) this.move(motion, 1);
    else if (key.name === 'up' || key.name === 'pageup') this.move(lineUp, key.name === 'up' ? 1 : this.height);
    else if (key.name === 'down' || key.name === 'pagedown') this.move(lineDown, key.name === 'down' ? 1 : this.height);
  }

  view(width: number, height: number): PaneView {
    this.height = Math.max(1, height - 1);
    const line = this.buffer.text.slice(0, this.buffer.cursor).split('\n').length;
    const number = (index: number): string => dim(`${String(index + 1).padStart(3)} `);
    const { rows, cursor } = viewBuffer(this.buffer, number, width, this.height);
    const row = clamp(this.anchor.row + line - this.anchor.line, 0, Math.min(cursor.row, this.height - 1));
    this.anchor = { row, line };
    const title = bold(visible(this.request.path)) + (this.isChanged() ? ' (changed)' : '');
    const heading = this.isClosing ? caution('Save the changes?') : title;
    return {
      rows: [
        spread(heading, dim(`built-in editor · line ${line}`), width),
        ...rows.slice(cursor.row - row).slice(0, this.height),
      ],
      cursor: { row: row + 1, column: cursor.column },
    };
  }

  private isChanged(): boolean {
    return this.buffer.text !== this.request.content;
  }

  private move(motion: Motion, times: number): void {
    for (let step = 0; step < times; step++) this.buffer = { ...this.buffer, cursor: motion(this.buffer) };
    this.lastChange = '';
  }

  private change(buffer: Buffer, kind: string): void {
    if (kind !== 'text' || this.lastChange !== 'text') this.past.push(this.buffer);
    if (this.past.length > UNDO_DEPTH) this.past.shift();
    this.buffer = buffer;
    this.lastChange = kind;
  }

  private undo(): void {
    this.buffer = this.past.pop() ?? this.buffer;
    this.lastChange = '';
  }

  private cutLine(): void {
    const start = lineStart(this.buffer);
    const end = lineEnd(this.buffer);
    this.cutLines = `${this.lastChange === 'cut' ? this.cutLines : ''}${this.buffer.text.slice(start, end)}\n`;
    this.change(replace(this.buffer, start, end + 1, ''), 'cut');
  }

  private leave(): void {
    if (this.isChanged()) this.isClosing = true;
    else this.close({ kind: 'unchanged' });
  }

  private save(): void {
    const { text } = this.buffer;
    const content = text === '' || text.endsWith('\n') ? text : `${text}\n`;
    this.close(this.isChanged() ? { kind: 'saved', content } : { kind: 'unchanged' });
  }
}
