import type { Clock } from '../../../base/clock.ts';
import { Listeners } from '../../../base/listeners.ts';
import { type FileSystem, isFolder } from '../../../shell/files.ts';
import type { Stream } from '../../../shell/terminal.ts';
import type { ContainerLog, LogLine } from '../../api/node-agent.ts';

/** Past this size the older half goes, as a real log is rotated. */
const MAX_CHARACTERS = 1024 * 1024;
const LINE_BUFFER = 16 * 1024;
/** It has a link to the log of every container, for collectors of logs. */
const LINK_FOLDER = '/var/log/containers';

type Output = Pick<LogLine, 'text' | 'stream'>;

/** RFC 3339 with nanoseconds, as the container runtime stamps each line. */
export function logTimestamp(time: number): string {
  return `${new Date(time).toISOString().slice(0, -1)}000000Z`;
}

/** The output of one run of a container, which its node also shows as a file. */
export class Log implements ContainerLog {
  /** Told of all that is written, as someone who attaches gets it. */
  readonly writes = new Listeners<[Output]>();
  readonly #clock: Clock;
  readonly #disk: FileSystem;
  readonly path: string;
  readonly #link: string;
  readonly #unfinished = { stdout: '', stderr: '' };
  #entries: LogLine[] = [];
  #rotated = 0;
  #size = 0;
  #open = true;
  #fileWasRead = false;

  constructor(clock: Clock, disk: FileSystem, path: string, linkName: string) {
    this.#clock = clock;
    this.#disk = disk;
    this.path = path;
    this.#link = `${LINK_FOLDER}/${linkName}`;
    this.#publish();
    if (!disk.stat(LINK_FOLDER)) disk.makeFolder(LINK_FOLDER);
    if (isFolder(disk, LINK_FOLDER)) disk.symlink(path, this.#link);
  }

  /** The runtime holds a line back until it ends, fills a buffer, or the container exits. */
  write(text: string, stream: Stream = 'stdout'): void {
    if (!this.#open || text === '') return;
    this.writes.notify({ text, stream });
    for (const piece of text.split(/(?<=\n)/)) {
      this.#unfinished[stream] += piece;
      if (piece.endsWith('\n') || this.#unfinished[stream].length >= LINE_BUFFER) this.#flush(stream);
    }
  }

  /** All of it, with the lines that have not ended. */
  output(): Output[] {
    const { stdout, stderr } = this.#unfinished;
    return [...this.#entries, { text: stdout, stream: 'stdout' }, { text: stderr, stream: 'stderr' }];
  }

  read(from = 0): { lines: LogLine[]; next: number } {
    const lines = this.#entries.slice(Math.max(from - this.#rotated, 0));
    return { lines, next: this.#rotated + this.#entries.length };
  }

  /** The last lines, as one text. */
  tail(count: number): string {
    return this.#entries
      .slice(-count)
      .map(({ text }) => text)
      .join('');
  }

  isOpen(): boolean {
    return this.#open;
  }

  close(): void {
    this.#flush('stdout');
    this.#flush('stderr');
    this.#open = false;
  }

  /** Takes its file off the node. */
  discard(): void {
    this.#disk.remove(this.#link);
    this.#disk.remove(this.path);
  }

  #flush(stream: Stream): void {
    const text = this.#unfinished[stream];
    if (text === '') return;
    this.#unfinished[stream] = '';
    this.#entries.push({ time: this.#clock.now(), text, stream });
    this.#size += text.length;
    if (this.#size > MAX_CHARACTERS) this.#rotate();
    if (this.#fileWasRead) this.#publish();
  }

  #rotate(): void {
    const dropped = this.#entries.splice(0, Math.ceil(this.#entries.length / 2));
    this.#rotated += dropped.length;
    for (const { text } of dropped) this.#size -= text.length;
  }

  #publish(): void {
    this.#fileWasRead = false;
    const render = (): string => {
      this.#fileWasRead = true;
      const format = ({ time, stream, text }: LogLine): string =>
        `${logTimestamp(time)} ${stream} F ${text.replace(/\n?$/, '\n')}`;
      return this.#entries.map(format).join('');
    };
    this.#disk.writeLazily(this.path, render, { mode: 0o640 });
  }
}
