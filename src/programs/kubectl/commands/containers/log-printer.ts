import { SECOND } from '../../../../base/clock.ts';
import type { ContainerLog, LogLine } from '../../../../kube/api/node-agent.ts';
import { logTimestamp } from '../../../../kube/kubelet/runtime/log.ts';
import type { Invocation } from '../../../../shell/program.ts';

export interface LogSource {
  log: ContainerLog;
  prefix: string;
}

export interface LogView {
  /** All lines where it is negative. */
  tail: number;
  since: number;
  timestamps: boolean;
  /** No limit where it is 0. */
  limitBytes: number;
  follow: boolean;
}

class LogReader {
  readonly #source: LogSource;
  readonly #view: LogView;
  #position: number;
  #bytesLeft: number;

  constructor(source: LogSource, view: LogView) {
    this.#source = source;
    this.#view = view;
    this.#position = view.tail < 0 ? 0 : source.log.read(Number.POSITIVE_INFINITY).next - view.tail;
    this.#bytesLeft = view.limitBytes || Number.POSITIVE_INFINITY;
  }

  mayHaveMore(): boolean {
    return this.#source.log.isOpen() && this.#bytesLeft > 0;
  }

  /** What has been written since the last call. */
  read(): string {
    const { lines, next } = this.#source.log.read(this.#position);
    this.#position = next;
    return lines.map((line) => (line.time >= this.#view.since ? this.#format(line) : '')).join('');
  }

  #format({ time, text }: LogLine): string {
    if (this.#bytesLeft <= 0) return '';
    const bytes = Buffer.from(this.#view.timestamps ? `${logTimestamp(time)} ${text}` : text);
    const shown = bytes.subarray(0, Math.min(bytes.length, this.#bytesLeft));
    this.#bytesLeft -= bytes.length;
    return this.#source.prefix + shown.toString();
  }
}

/** With `follow`, it goes on until every container has ended or the learner stops it. */
export async function printLogs(io: Invocation, sources: readonly LogSource[], view: LogView): Promise<void> {
  const readers = sources.map((source) => new LogReader(source, view));
  do {
    for (const reader of readers) io.out(reader.read());
  } while (view.follow && readers.some((reader) => reader.mayHaveMore()) && (await io.follow(SECOND)));
}
