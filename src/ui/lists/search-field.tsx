import { EventEmitter } from 'node:events';
import { Box, type Instance, render, Text } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import type { Key } from '../input/key-decoder.ts';
import { ESC } from '../text/style.ts';
import { visible } from '../text/visible.ts';

const FIELD_KEYS = new Map([
  ['left', `${ESC}[D`],
  ['right', `${ESC}[C`],
  ['backspace', '\u007f'],
]);
const LONGEST_QUERY = 60;

/** Ink's stdout. In debug mode each write is a whole frame. */
class FrameSink extends EventEmitter {
  readonly columns = 80;
  frame = '';

  write(frame: string): boolean {
    this.frame = frame;
    return true;
  }
}

/** Ink's stdin. Keys are decoded elsewhere; only those meant for the field are passed on through this. */
class FieldInput extends EventEmitter {
  readonly isTTY = true;
  private readonly waiting: string[] = [];

  send(data: string): void {
    this.waiting.push(data);
    this.emit('readable');
  }

  read(): string | null {
    return this.waiting.shift() ?? null;
  }

  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}

/** A search box: an Ink tree that stays mounted, since the field keeps its own cursor. */
export class SearchField {
  private text = '';
  private readonly sink = new FrameSink();
  private readonly input = new FieldInput();
  private readonly ink: Instance;

  constructor(private readonly placeholder: string) {
    this.ink = render(this.element(), {
      stdout: this.sink as unknown as NodeJS.WriteStream,
      stdin: this.input as unknown as NodeJS.ReadStream,
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
  }

  get query(): string {
    return this.text;
  }

  get row(): string {
    return this.sink.frame;
  }

  type(key: Key): void {
    if (key.name === 'ctrl-u') this.text = '';
    else if (key.name === 'ctrl-w') this.text = this.text.replace(/\S*\s*$/, '');
    const data =
      FIELD_KEYS.get(key.name) ?? visible(key.text.replace(/\s+/g, ' ')).slice(0, LONGEST_QUERY - this.text.length);
    if (data !== '') this.input.send(data);
    this.ink.rerender(this.element());
  }

  clear(): void {
    this.type({ name: 'ctrl-u', text: '' });
  }

  close(): void {
    this.ink.unmount();
  }

  private element(): ReactElement {
    const onChange = (text: string): void => {
      this.text = text;
    };
    return (
      <Box columnGap={1}>
        <Text color="cyan">Search:</Text>
        <TextInput value={this.text} placeholder={this.placeholder} onChange={onChange} />
      </Box>
    );
  }
}
