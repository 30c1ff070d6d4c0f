import { reasonOf } from '../../file-errors.ts';
import { LineReader } from '../text-streams.ts';
import type { ToolRun } from '../tool.ts';

const UNREADABLE = 2;
export const INPUT_OUTPUT_FAULT = 4;

/** The lines of several files, as one stream. */
export class SedInput {
  number = 0;
  path = '-';
  /** False for a last line without its line end. */
  isWhole = true;
  readonly #tool: ToolRun;
  readonly #paths: string[];
  readonly #lineEnd: string;
  #open: { reader: LineReader; path: string } | undefined;

  constructor(tool: ToolRun, paths: readonly string[], lineEnd: string) {
    this.#tool = tool;
    this.#paths = [...paths];
    this.#lineEnd = lineEnd;
  }

  async isAtEnd(): Promise<boolean> {
    while (!this.#open || (await this.#open.reader.isAtEnd())) {
      const path = this.#paths.shift();
      if (path === undefined) return true;
      this.#openFile(path);
    }
    return false;
  }

  async read(): Promise<string | undefined> {
    if ((await this.isAtEnd()) || !this.#open) return undefined;
    const { reader, path } = this.#open;
    const line = await reader.read(this.#lineEnd);
    this.number++;
    this.path = path;
    this.isWhole = reader.ending !== '';
    return line;
  }

  #openFile(path: string): void {
    const tool = this.#tool;
    try {
      this.#open = { reader: LineReader.open(tool.io, tool.output, path), path };
    } catch (error) {
      const isFolder = tool.io.files.stat(path)?.kind === 'folder';
      tool.fail(`${isFolder ? 'read error on' : "can't read"} ${path}: ${reasonOf(error)}`);
      tool.status = isFolder ? INPUT_OUTPUT_FAULT : UNREADABLE;
    }
  }
}

/** A line end that the input lacked is written only if more follows. */
export class SedOutput {
  readonly #write: (text: string) => void;
  readonly #lineEnd: string;
  #owed = '';

  constructor(write: (text: string) => void, lineEnd: string) {
    this.#write = write;
    this.#lineEnd = lineEnd;
  }

  text(text: string): void {
    this.#write(this.#owed + text);
    this.#owed = '';
  }

  line(text: string, isWhole = true): void {
    this.text(isWhole ? text + this.#lineEnd : text);
    if (!isWhole) this.#owed = this.#lineEnd;
  }
}
