import { plain, withoutColor } from '../ui/text/style.ts';

const PIPE_WIDTH = 80;

/** A line on stderr, under the trainer's name. */
export function warn(line: string): void {
  process.stderr.write(`cka-trainer: ${printable(line)}\n`);
}

/** Question files and stored attempts may hold control characters, which must not reach the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function print(text: string): void {
  process.stdout.write(printable(text));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

/** Prints what a screen would show, with its styles only where a terminal takes them. */
export function printRows(content: (width: number) => string[]): void {
  const { isTTY, columns } = process.stdout;
  const text = `${content((isTTY && columns) || PIPE_WIDTH).join('\n')}\n`;
  if (!isTTY || process.env.TERM === 'dumb') process.stdout.write(plain(text));
  else process.stdout.write(process.env.NO_COLOR ? withoutColor(text) : text);
}
