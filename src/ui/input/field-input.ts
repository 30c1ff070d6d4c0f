import { PassThrough } from 'node:stream';

/**
 * Ink's stdin, which `TextField` writes to. Given the terminal's own, ink-text-input would also type the keys that a
 * screen has a use for, and the codes round a paste.
 */
export class FieldInput extends PassThrough {
  readonly isTTY = true;

  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}
