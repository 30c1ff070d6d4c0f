import type { Stream } from '../../shell/terminal.ts';
import type { CommandEntry } from '../history/records.ts';

/** What a command wrote to one stream, or else to both. */
export function printedBy({ output }: CommandEntry, stream?: Stream): string {
  const parts = stream ? output.filter((part) => part.stream === stream) : output;
  return parts.map(({ text }) => text).join('');
}

/** Leaving a host is right, whichever host it is. */
export function isLeaving(text: string): boolean {
  return /^\s*(exit|logout)\b/.test(text);
}
