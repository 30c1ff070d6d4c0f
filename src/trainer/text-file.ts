import { readFileSync } from 'node:fs';
import { decode } from 'whatwg-encoding';
import { fileProblemOf, RequestError } from './errors.ts';

/** UTF-8, unless a byte-order mark says otherwise. Lines end in LF. */
export function decodeText(bytes: Buffer): string {
  return decode(bytes, 'UTF-8').replace(/\r\n?/g, '\n');
}

export function readTextFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new RequestError(`cannot read ${path}: ${fileProblemOf(error)}`);
  }
}
