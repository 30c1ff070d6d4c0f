import type { CommandEntry, OutputPart } from '../history/records.ts';

/** An attempt is saved after each command, so one flood of output must not slow all that follow. */
const STORED_CHARACTERS = 64 * 1024;
const CUT_NOTE: OutputPart = { stream: 'trainer', text: '[The rest of this output was not stored.]\n' };

export function toTenths(seconds: number): number {
  return Math.round(seconds * 10) / 10;
}

/** Fills in a command's entry while the command runs. */
export class CommandRecorder {
  readonly #entry: CommandEntry;
  readonly #seconds: () => number;
  readonly #startedAt: number;
  #room = STORED_CHARACTERS;

  /** @param seconds Reads the attempt's timer. */
  constructor(entry: CommandEntry, seconds: () => number) {
    this.#entry = entry;
    this.#seconds = seconds;
    this.#startedAt = seconds();
  }

  get text(): string {
    return this.#entry.text;
  }

  addLine(line: string): void {
    this.#entry.text += `\n${line}`;
  }

  write({ stream, text }: OutputPart): void {
    if (this.#room < 0) return;
    const { output } = this.#entry;
    const [kept, last] = [text.slice(0, this.#room), output.at(-1)];
    if (last?.stream === stream) last.text += kept;
    else output.push({ stream, text: kept });
    this.#room -= text.length;
    if (this.#room < 0) output.push(CUT_NOTE);
  }

  /** Of a command that redraws the screen, the last picture is stored. */
  clearOutput(): void {
    this.#entry.output = [];
    this.#room = STORED_CHARACTERS;
  }

  end(status: number | undefined): void {
    Object.assign(this.#entry, { status, seconds: toTenths(this.#seconds() - this.#startedAt) });
  }
}
