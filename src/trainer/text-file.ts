import { readFileSync } from 'node:fs';
import { fileProblemOf, RequestError } from './errors.ts';

/** Text as editors on any system save it: a byte-order mark picks the encoding, and CRLF or CR becomes LF. */
export function decodeText(bytes: Uint8Array): string {
  let encoding = 'utf-8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) encoding = 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) encoding = 'utf-16be';
  const text = new TextDecoder(encoding).decode(bytes);
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}

export function readTextFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new RequestError(`cannot read ${path}: ${fileProblemOf(error)}`);
  }
}
