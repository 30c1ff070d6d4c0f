import { LIMITS } from '../../base/limits.ts';
import { type Content, sizeOf, toBytes, toText } from '../bytes.ts';
import type { Input } from '../program.ts';
import type { Stream, Terminal } from '../terminal.ts';
import { abortAt, Interrupt } from './signals.ts';

export interface Sink {
  readonly isTerminal: boolean;
  write(content: Content): void;
}

export const DISCARD: Sink = { isTerminal: false, write(): void {} };

export function checkOutputSize(bytes: number): void {
  if (bytes > LIMITS.outputBytes) throw abortAt(`${LIMITS.outputBytes / 2 ** 20} MB of output`);
}

/** Keeps what is written, for `$(...)`. */
export class Capture implements Sink {
  readonly isTerminal = false;
  readonly #chunks: Buffer[] = [];
  #size = 0;

  write(content: Content): void {
    this.#size += sizeOf(content);
    checkOutputSize(this.#size);
    this.#chunks.push(toBytes(content));
  }

  bytes(): Buffer {
    return Buffer.concat(this.#chunks);
  }
}

type Supply = (prompt: string, wantsAll: boolean) => Promise<Uint8Array | undefined>;

/** Input that the commands of a block share: what one reads, the next does not see. */
export class Source implements Input {
  readonly isTerminal: boolean;
  isFile = false;
  readonly #supply: Supply;
  #buffer: Buffer = Buffer.alloc(0);

  constructor(supply: Supply, isTerminal = false) {
    this.#supply = supply;
    this.isTerminal = isTerminal;
  }

  static of(content: Content, { isFile = false } = {}): Source {
    const source = new Source(async () => undefined);
    source.#buffer = toBytes(content);
    source.isFile = isFile;
    return source;
  }

  async read(): Promise<string> {
    return toBytes(await this.readBytes()).toString();
  }

  async readBytes(): Promise<Uint8Array> {
    const chunks: Uint8Array[] = [];
    for (let chunk = await this.readChunk(); chunk; chunk = await this.readChunk()) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  async readChunk(): Promise<Uint8Array | undefined> {
    return this.#buffer.length > 0 ? this.#take(this.#buffer.length) : this.#supply('', true);
  }

  async readLine(prompt = ''): Promise<string | undefined> {
    return (await this.readThrough('\n', prompt))?.replace(/\n$/, '');
  }

  /** Up to and with the delimiter; without it where the input ends first. */
  async readThrough(delimiter: string, prompt = ''): Promise<string | undefined> {
    while (!this.#buffer.includes(delimiter)) {
      const chunk = await this.#supply(prompt, false);
      if (!chunk) return this.#take(this.#buffer.length).toString() || undefined;
      this.#buffer = Buffer.concat([this.#buffer, chunk]);
    }
    return this.#take(this.#buffer.indexOf(delimiter) + 1).toString();
  }

  #take(length: number): Buffer {
    const taken = this.#buffer.subarray(0, length);
    this.#buffer = this.#buffer.subarray(length);
    return taken;
  }
}

export interface Streams {
  readonly stdin: Source;
  readonly stdout: Sink;
  readonly stderr: Sink;
  /** Descriptors from 3 up. */
  readonly others?: ReadonlyMap<number, Sink | Source>;
}

function terminalSource(terminal: Terminal): Source {
  return new Source(async (prompt, wantsAll) => {
    // A script cannot press Ctrl-D, so reading to the end would swallow its other commands.
    if (wantsAll && !terminal.interactive) return undefined;
    const result = await terminal.readLine({ prompt, purpose: 'input' });
    if (result.kind === 'interrupt') throw new Interrupt();
    return result.kind === 'line' ? toBytes(`${result.text}\n`) : undefined;
  }, true);
}

/** The streams of one command line, which together write no more than the limit. */
export function terminalStreams(terminal: Terminal, isLimited: boolean): Streams {
  let written = 0;
  const sink = (stream: Stream): Sink => ({
    isTerminal: terminal.interactive,
    write(content): void {
      written += content.length;
      if (isLimited) checkOutputSize(written);
      if (content.length > 0) terminal.write(toText(content), stream);
    },
  });
  return { stdin: terminalSource(terminal), stdout: sink('stdout'), stderr: sink('stderr') };
}
