import { messageOf } from '../base/text.ts';

/** The learner asked for something that cannot be done. The message is one line that names the cause. */
export class RequestError extends Error {}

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

/** The one line that the learner sees of an error of ours. */
export function faultLine(error: unknown): string {
  return `A fault of the trainer, not yours: ${messageOf(error).split('\n')[0]}`;
}
