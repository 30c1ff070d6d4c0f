import { isReported } from '../kubectl/errors.ts';

/** Printed after `Error: `. */
export class HelmError extends Error {}

/** Whether real Helm would report it too. Anything else, such as Ctrl-C or NotSimulated, is the shell's to handle. */
export const isFailure = (error: unknown): error is Error => error instanceof HelmError || isReported(error);

/** Runs a step, and gives its failure in place of throwing it. */
export function attempt<T>(step: () => T): T | Error {
  try {
    return step();
  } catch (error) {
    if (isFailure(error)) return error;
    throw error;
  }
}

/** Runs a step, and says in its failure what was being done. */
export function framed<T>(prefix: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw isFailure(error) ? new HelmError(`${prefix}: ${error.message}`) : error;
  }
}

export async function framedAsync<T>(prefix: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw isFailure(error) ? new HelmError(`${prefix}: ${error.message}`) : error;
  }
}
