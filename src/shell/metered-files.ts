import type { Files } from './files.ts';
import type { Work } from './work.ts';

const STEPS_A_CALL = 25;
const STEPS_A_NAME = 10;
/** Appending copies what the file holds, which is quick. */
const COPIED_BYTES_A_STEP = 512;

const lengthOf = (value: unknown): number =>
  typeof value === 'string' || value instanceof Uint8Array ? value.length : 0;

/** The same files, with each use counted as work. */
export function meteredFiles(files: Files, work: Work, stepsACall = STEPS_A_CALL): Files {
  return new Proxy(files, {
    get:
      (_, method) =>
      (path: string, ...rest: unknown[]): unknown => {
        work.spend(stepsACall + path.length / 4);
        if (method === 'append') work.spend((files.stat(path)?.size ?? 0) / COPIED_BYTES_A_STEP);
        const result: unknown = Reflect.get(files, method).call(files, path, ...rest);
        if (Array.isArray(result)) work.spend(STEPS_A_NAME * result.length);
        work.spend((lengthOf(rest[0]) + lengthOf(result)) / 64);
        return result;
      },
  });
}
