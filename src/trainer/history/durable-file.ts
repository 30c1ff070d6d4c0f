import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SyncAdapter } from 'lowdb';
import { errorCodeOf, fileProblemOf } from '../errors.ts';
import { decodeText } from '../text-file.ts';

export const TEMPORARY_SUFFIX = '.tmp';

/** For work that only tidies up or saves time later, and so may fail unseen. */
export function bestEffort(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (errorCodeOf(error) === undefined) throw error;
  }
}

export function flushAfter(path: string, flags: string, work?: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags, 0o600);
  try {
    work?.(descriptor);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a new name last. Windows cannot open a folder, and has no need to. */
export function flushFolderOf(path: string): void {
  bestEffort(() => flushAfter(dirname(path), 'r'));
}

/** The file is always whole: it has the old content or the new, whenever the disk fills or the power goes. */
export function replaceFile(path: string, text: string): void {
  const temporary = `${path}.${randomUUID()}${TEMPORARY_SUFFIX}`;
  try {
    flushAfter(temporary, 'wx', (descriptor) => writeFileSync(descriptor, text));
    renameSync(temporary, path);
  } catch (error) {
    bestEffort(() => rmSync(temporary, { force: true }));
    throw error;
  }
  flushFolderOf(path);
}

/** For a stored file that could not be read, parsed or validated. */
export function cannotOpen(path: string, error: unknown): string {
  const reason = error instanceof SyntaxError ? 'it is damaged (not complete JSON)' : fileProblemOf(error);
  return `cannot open ${path}: ${reason}; it is left as it is`;
}

/** A lowdb adapter that validates what it reads, and is safe for two processes. */
export class DurableFile<Data> implements SyncAdapter<Data> {
  readonly #path: string;
  readonly #validate: (json: unknown) => Data;

  constructor(path: string, validate: (json: unknown) => Data) {
    this.#path = path;
    this.#validate = validate;
  }

  read(): Data | null {
    try {
      return this.#validate(JSON.parse(decodeText(readFileSync(this.#path))));
    } catch (error) {
      if (errorCodeOf(error) === 'ENOENT') return null;
      throw error;
    }
  }

  write(data: Data): void {
    mkdirSync(dirname(this.#path), { recursive: true });
    replaceFile(this.#path, `${JSON.stringify(data)}\n`);
  }
}
