import { reasonOf } from '../../file-errors.ts';
import { checkOutputSize } from '../../interpreter/streams.ts';
import { UsageError } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { AS_BYTES, LineReader, Output } from '../text-streams.ts';
import { FAILURE } from './tokens.ts';

/** mawk holds this much of its output back, unless a person is reading it. */
const HELD_LENGTH = 4096;
const STEPS_A_FILE = 200;

/** awk works on bytes, each as one character. */
export const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
export const fromBytes = (text: string): string => Buffer.from(text, 'latin1').toString();

/** The files and commands that a program has opened, by name. */
export class Channels {
  readonly output: Output;
  readonly stdin: LineReader;
  readonly #io: Invocation;
  /** What is written to a command is given to it when it is closed. */
  readonly #writers = new Map<string, { isCommand: boolean; text: string }>();
  readonly #readers = new Map<string, { reader: LineReader; status: number }>();
  #openCommands = 0;
  #held = '';

  constructor(io: Invocation) {
    this.#io = io;
    this.output = new Output(io, AS_BYTES);
    this.stdin = new LineReader(io, this.output);
  }

  print(text: string): void {
    this.#held += text;
    if (this.#openCommands === 0 || this.#io.stdoutIsTerminal || this.#held.length > HELD_LENGTH) this.#release();
  }

  #release(): void {
    this.output.write(this.#held);
    this.#held = '';
  }

  flush(): void {
    this.#release();
    this.output.flush();
    for (const [name, writer] of this.#writers) {
      this.#io.work.spend(1);
      if (writer.isCommand || writer.text === '') continue;
      this.#io.files.append(fromBytes(name), AS_BYTES.encode(writer.text));
      writer.text = '';
    }
  }

  printTo(operator: string, name: string, text: string): void {
    if (operator !== '|' && (name === '/dev/stdout' || name === '-')) this.print(text);
    else if (operator !== '|' && name === '/dev/stderr') this.#io.err(fromBytes(text));
    else {
      const writer = this.#writers.get(name) ?? this.#openWriter(operator, name);
      writer.text += text;
      this.#io.work.spendOnBytes(text.length);
      checkOutputSize(writer.text.length);
    }
  }

  #openWriter(operator: string, name: string): { text: string } {
    const { files, work } = this.#io;
    const writer = { isCommand: operator === '|', text: '' };
    work.spend(STEPS_A_FILE);
    try {
      if (operator === '>') files.write(fromBytes(name), '');
      if (operator === '>>') files.append(fromBytes(name), '');
    } catch (error) {
      throw new UsageError(`cannot open "${fromBytes(name)}" for output (${reasonOf(error)})`, FAILURE);
    }
    if (writer.isCommand) {
      this.flush();
      this.#openCommands++;
    }
    this.#writers.set(name, writer);
    return writer;
  }

  /** Throws a FileError where it cannot be read. */
  openFile(name: string): LineReader {
    this.#io.work.spend(STEPS_A_FILE);
    return name === '-' ? this.stdin : LineReader.open(this.#io, this.output, fromBytes(name));
  }

  /** Undefined for a file that cannot be read. */
  async reader(name: string, isCommand: boolean): Promise<LineReader | undefined> {
    const { files } = this.#io;
    const isStdin = name === '-' || name === '/dev/stdin';
    if (!isCommand && isStdin) return this.stdin;
    if (!this.#readers.has(name)) {
      const path = fromBytes(name);
      if (isCommand) await this.#capture(name);
      else if (files.stat(path)?.kind === 'file' && files.allows(path, 'read'))
        this.#readers.set(name, { reader: this.openFile(name), status: 0 });
    }
    return this.#readers.get(name)?.reader;
  }

  async #capture(command: string): Promise<void> {
    let text = '';
    this.flush();
    const status = await this.#io.run(fromBytes(command), {
      stdin: '',
      capture: (part, stream) => {
        if (stream === 'stdout') text += part;
        else this.#io.err(part);
      },
    });
    this.#readers.set(command, { reader: new LineReader(this.#io, this.output, Buffer.from(text)), status });
  }

  system(command: string): Promise<number> {
    this.flush();
    return this.#io.run(fromBytes(command), { stdin: '' });
  }

  /** The status of a command, or -1 for what is not open. */
  async close(name: string): Promise<number> {
    const [writer, reader] = [this.#writers.get(name), this.#readers.get(name)];
    this.#readers.delete(name);
    this.#writers.delete(name);
    if (!writer) return reader?.status ?? -1;
    if (!writer.isCommand) {
      this.#io.files.append(fromBytes(name), AS_BYTES.encode(writer.text));
      return 0;
    }
    this.#openCommands--;
    this.output.flush();
    return this.#io.run(fromBytes(name), { stdin: fromBytes(writer.text) });
  }

  async closeAll(): Promise<void> {
    for (const name of [...this.#writers.keys()].reverse()) await this.close(name);
    this.flush();
  }
}
