import type { CommandEntry, OutputPart } from '../history/records.ts';
import type { ScrollbackLine } from './live-attempt.ts';

const KEPT_LINES = 10_000;
/** Old lines go in batches, so that a new line does not move all the others. */
const SPARE_LINES = 2000;
const CONTINUATION_PROMPT = '> ';

/** The lines of one terminal. */
export class Scrollback {
  readonly lines: ScrollbackLine[] = [];
  /** Whether the last line has yet to get its newline. */
  #isOpen = false;

  constructor(earlier: readonly CommandEntry[]) {
    for (const entry of earlier) {
      // A word that a key sent while there was no prompt has no echo.
      const lines = entry.prompt ? entry.text.split('\n') : [];
      for (const [index, line] of lines.entries()) {
        this.echo(index === 0 ? entry.prompt : CONTINUATION_PROMPT, line);
      }
      for (const part of entry.output) this.write(part);
    }
  }

  echo(prompt: string, text: string): void {
    this.lines.push({ kind: 'command', prompt, text });
    this.#isOpen = false;
  }

  showLesson(markdown: string): void {
    this.lines.push({ kind: 'lesson', text: markdown });
    this.#isOpen = false;
  }

  write({ stream, text }: OutputPart): void {
    const begun = this.#isOpen && stream !== 'trainer' ? this.lines.pop() : undefined;
    const pieces = `${begun?.text ?? ''}${text}`.split('\n');
    this.#isOpen = pieces.at(-1) !== '';
    if (!this.#isOpen) pieces.pop();
    for (const piece of pieces.slice(-KEPT_LINES)) this.lines.push({ kind: stream, text: piece });
    if (this.lines.length > KEPT_LINES + SPARE_LINES) this.lines.splice(0, this.lines.length - KEPT_LINES);
  }

  clear(): void {
    this.lines.length = 0;
    this.#isOpen = false;
  }
}
