import { FileError, type Files } from '../../files.ts';
import { YqError } from './error.ts';

export function readFile(files: Files, path: string): string {
  try {
    return files.read(path);
  } catch (error) {
    throw error instanceof FileError ? new YqError(error.message) : error;
  }
}
