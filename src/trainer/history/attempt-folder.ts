import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '../../base/clock.ts';
import { errorCodeOf, fileProblemOf, RequestError } from '../errors.ts';
import { ATTEMPT_SUFFIX, AttemptFile } from './attempt-file.ts';
import { bestEffort, TEMPORARY_SUFFIX } from './durable-file.ts';

/** The folder with a file for each attempt, named by its id. */
export class AttemptFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  ids(): string[] {
    const names = this.#names().filter((name) => name.endsWith(ATTEMPT_SUFFIX));
    return names.map((name) => name.slice(0, -ATTEMPT_SUFFIX.length));
  }

  file(id: string): AttemptFile {
    return new AttemptFile(this.#path, id);
  }

  /** Removes what killed trainers left half written, once no running one can still be writing it. */
  sweep(now: number): void {
    bestEffort(() => {
      for (const name of readdirSync(this.#path).filter((each) => each.endsWith(TEMPORARY_SUFFIX))) {
        const path = join(this.#path, name);
        if (statSync(path).mtimeMs < now - DAY) rmSync(path);
      }
    });
  }

  #names(): string[] {
    try {
      return readdirSync(this.#path).filter((name) => !name.startsWith('.'));
    } catch (error) {
      if (errorCodeOf(error) === 'ENOENT') return [];
      throw new RequestError(`cannot open ${this.#path}: ${fileProblemOf(error)}`);
    }
  }
}
