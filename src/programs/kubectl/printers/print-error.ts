import { JsonPathError } from '../../../base/jsonpath/parse.ts';

/** Output that cannot be made as asked. The message is what kubectl prints after `error: `. */
export class PrintError extends Error {}

/** Printing that failed part way. kubectl prints `output` to stdout before it reports the error. */
export class PartialPrint extends PrintError {
  readonly output: string;

  constructor(message: string, output: string) {
    super(message);
    this.output = output;
  }
}

/** Runs something that reads or follows a path, and reports its mistakes in the words of `frame`. */
export function withPathErrors<T>(action: () => T, frame: (message: string) => string = String): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof JsonPathError ? new PrintError(frame(error.message)) : error;
  }
}
