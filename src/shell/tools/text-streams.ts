// Line by line input and gathered output, for the tools that pass their input on as it comes.

import { toBytes } from '../bytes.ts';
import { markedBytes, markedText } from '../escapes.ts';
import type { Invocation } from '../program.ts';

const GATHERED_LENGTH = 32 * 1024;
const STEPS_A_LINE = 3;

/** How a tool sees bytes. Both ways give back what they were given. */
export interface Encoding {
  decode(bytes: Uint8Array): string;
  encode(text: string): Uint8Array;
}

const AS_CHARACTERS: Encoding = { decode: markedText, encode: markedBytes };
export const AS_BYTES: Encoding = {
  decode: (bytes) => toBytes(bytes).toString('latin1'),
  encode: (text) => Buffer.from(text, 'latin1'),
};

/** Standard output, written in large pieces. */
export class Output {
  readonly #io: Invocation;
  readonly encoding: Encoding;
  #gathered = '';

  constructor(io: Invocation, encoding = AS_CHARACTERS) {
    this.#io = io;
    this.encoding = encoding;
  }

  write(text: string): void {
    this.#gathered += text;
    if (this.#gathered.length >= GATHERED_LENGTH) this.flush();
  }

  flush(): void {
    const text = this.#gathered;
    this.#gathered = '';
    if (text) this.#io.out(this.encoding.encode(text));
  }

  async pause(): Promise<void> {
    this.flush();
    await this.#io.pause();
  }
}

/** Where the separator of two lines starts and ends. */
export type Separator = string | ((text: string) => { start: number; end: number } | undefined);

export class LineReader {
  /** What ended the last line: nothing, where the input stopped in the middle of it. */
  ending = '';
  readonly #io: Invocation;
  readonly #output: Output;
  #text: string;
  #hasMore: boolean;

  /** Reads standard input where it is given no content. */
  constructor(io: Invocation, output: Output, content?: Uint8Array) {
    this.#io = io;
    this.#output = output;
    this.#text = content ? output.encoding.decode(content) : '';
    this.#hasMore = !content;
    io.work.spendOnBytes(this.#text.length);
  }

  /** Throws a FileError where the file cannot be read. `-` is standard input. */
  static open(io: Invocation, output: Output, path: string): LineReader {
    return new LineReader(io, output, path === '-' ? undefined : io.files.readBytes(path));
  }

  /** What has come, and is not yet read. */
  get unread(): string {
    return this.#text;
  }

  async isAtEnd(): Promise<boolean> {
    while (this.#text === '' && this.#hasMore) await this.#fill();
    return this.#text === '';
  }

  async read(separator: Separator = '\n'): Promise<string | undefined> {
    this.#io.work.spend(STEPS_A_LINE);
    if (this.#io.work.isPauseDue()) await this.#output.pause();
    let found = this.#locate(separator);
    while (!found && this.#hasMore) {
      this.#io.work.spendOnBytes(this.#text.length);
      await this.#fill();
      found = this.#locate(separator);
    }
    const text = this.#text;
    const { start, end } = found ?? { start: text.length, end: text.length };
    this.ending = text.slice(start, end);
    this.#text = text.slice(end);
    return text === '' ? undefined : text.slice(0, start);
  }

  #locate(separator: Separator): { start: number; end: number } | undefined {
    if (typeof separator !== 'string') return separator(this.#text);
    const start = this.#text.indexOf(separator);
    return start < 0 ? undefined : { start, end: start + separator.length };
  }

  async #fill(): Promise<void> {
    this.#output.flush();
    const chunk = await this.#io.stdin.readChunk();
    if (chunk) this.#text += this.#output.encoding.decode(chunk);
    else this.#hasMore = false;
  }
}
