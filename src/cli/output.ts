import { printable } from '../base/text.ts';
import { plain, withoutColor } from '../ui/text/style.ts';

const PIPE_WIDTH = 80;

/** A line on stderr, under the trainer's name. */
export function warn(line: string): void {
  process.stderr.write(`cka-trainer: ${printable(line)}\n`);
}

export function print(text: string): void {
  process.stdout.write(printable(text));
}

/** JSON may hold DEL and the C1 controls as they are, and a terminal would act on them. */
export function escapeControls(json: string): string {
  return json.replace(/[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${escapeControls(JSON.stringify(value, undefined, 2))}\n`);
}

/** Prints what a screen would show, with its styles only where a terminal takes them. */
export function printRows(content: (width: number) => string[]): void {
  const { isTTY, columns } = process.stdout;
  const text = `${content((isTTY && columns) || PIPE_WIDTH).join('\n')}\n`;
  if (!isTTY || process.env.TERM === 'dumb') process.stdout.write(plain(text));
  else process.stdout.write(process.env.NO_COLOR ? withoutColor(text) : text);
}
