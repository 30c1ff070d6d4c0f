import { capitalized } from '../base/text.ts';
import { FileError } from './files.ts';

/** The reason as C programs word it: `No such file or directory`. Anything but a FileError is thrown on. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof FileError)) throw error;
  return capitalized(error.reason);
}
