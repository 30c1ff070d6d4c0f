import type { CommandNode, PipelineNode } from 'just-bash';
import { type Content, sizeOf, toBytes } from '../bytes.ts';
import { type Context, subshellOf } from './context.ts';
import { Coroutine } from './coroutine.ts';
import { BrokenPipe } from './signals.ts';
import { checkOutputSize, type Sink, Source } from './streams.ts';
import { runAsProcess } from './subshell.ts';
import type { Waiter } from './waiter.ts';

/** The reader gets its turn when the writer waits, goes round a loop or ends. */
class Pipe implements Sink {
  readonly isTerminal = false;
  readonly #reader: Coroutine;
  #chunks: Buffer[] = [];
  #size = 0;
  #isClosed = false;

  constructor(read: (source: Source) => Promise<number>) {
    this.#reader = new Coroutine(() => read(new Source(() => this.#next())));
  }

  write(content: Content): void {
    if (this.#reader.status !== undefined) throw new BrokenPipe();
    this.#size += sizeOf(content);
    checkOutputSize(this.#size);
    if (content.length > 0) this.#chunks.push(toBytes(content));
  }

  async flush(): Promise<void> {
    if (this.#chunks.length > 0) await this.#reader.resume();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#reader.resume();
  }

  async #next(): Promise<Uint8Array | undefined> {
    while (this.#chunks.length === 0 && !this.#isClosed) await this.#reader.park();
    const chunks = this.#chunks;
    this.#chunks = [];
    return chunks.length > 0 ? Buffer.concat(chunks) : undefined;
  }
}

function feeding(pipe: Pipe, outer: Waiter): Waiter {
  return {
    sleep: (milliseconds) => pipe.flush().then(() => outer.sleep(milliseconds)),
    follow: (milliseconds) => pipe.flush().then(() => outer.follow(milliseconds)),
    flush: () => pipe.flush(),
  };
}

/** Runs the stages of a pipe, each in a subshell, and gives the status of each. */
export async function runStages(
  { commands, pipeStderr }: PipelineNode,
  context: Context,
  run: (command: CommandNode, context: Context) => Promise<number>,
): Promise<number[]> {
  const statuses = commands.map(() => 0);

  async function runFrom(index: number, input: (flush: () => Promise<void>) => Source): Promise<number> {
    const command = commands[index];
    if (!command) return 0;
    const isLast = index === commands.length - 1;
    // A stage that waits for input first hands on what it has written.
    const pipe = new Pipe((source) =>
      runFrom(index + 1, (flush) => new Source(() => flush().then(() => source.readChunk()))),
    );
    const stage: Context = {
      ...subshellOf(context),
      stdin: input(isLast ? context.waiter.flush : (): Promise<void> => pipe.flush()),
    };
    const stderr = pipeStderr?.[index] ? pipe : context.stderr;
    const piped = isLast ? stage : { ...stage, stdout: pipe, stderr, waiter: feeding(pipe, context.waiter) };
    statuses[index] = await runAsProcess(piped, () => run(command, piped));
    if (!isLast) await pipe.close();
    return 0;
  }

  await runFrom(0, () => context.stdin);
  return statuses;
}
