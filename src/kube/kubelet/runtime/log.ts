import type { Clock } from '../../../base/clock.ts';
import type { FileSystem } from '../../../shell/files.ts';
import type { Stream } from '../../../shell/terminal.ts';
import type { ContainerLog, LogLine } from '../../api/node-agent.ts';

/** Past this size the older half goes, as a real log is rotated. */
const MAX_CHARACTERS = 1024 * 1024;
/** It has a link to the log of every container, for collectors of logs. */
const LINK_FOLDER = '/var/log/containers';

/** RFC 3339 with nanoseconds, as the container runtime stamps each line. */
export function logTimestamp(time: number): string {
  return `${new Date(time).toISOString().slice(0, -1)}000000Z`;
}

/** The output of one run of a container, which its node also shows as a file. */
export class Log implements ContainerLog {
  readonly #clock: Clock;
  readonly #disk: FileSystem;
  readonly path: string;
  readonly #link: string;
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
    if (disk.stat(LINK_FOLDER)?.kind === 'folder') disk.symlink(path, this.#link);
  }

  write(text: string, stream: Stream = 'stdout'): void {
    if (!this.#open || text === '') return;
    for (const piece of text.split(/(?<=\n)/)) {
      const last = this.#entries.at(-1);
      if (last && !last.text.endsWith('\n')) last.text += piece;
      else this.#entries.push({ time: this.#clock.now(), text: piece, stream });
    }
    this.#size += text.length;
    if (this.#size > MAX_CHARACTERS) this.#rotate();
    if (this.#fileWasRead) this.#publish();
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
    this.#open = false;
  }

  /** Takes its file off the node. */
  discard(): void {
    this.#disk.remove(this.#link);
    this.#disk.remove(this.path);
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
