import { readFileSync } from 'node:fs';
import { messageOf } from '../base/text.ts';
import { RequestError } from './errors.ts';

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
};

export function errorCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why a real file could not be read or written, in plain words. */
export function fileProblemOf(error: unknown): string {
  return FILE_ERRORS[errorCodeOf(error) ?? ''] ?? messageOf(error);
}

/** Text as editors on any system save it: a byte-order mark picks the encoding, and CRLF becomes LF. */
export function decodeText(bytes: Uint8Array): string {
  let encoding = 'utf-8';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) encoding = 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) encoding = 'utf-16be';
  return new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n');
}

export function readTextFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new RequestError(`cannot read ${path}: ${fileProblemOf(error)}`);
  }
}
