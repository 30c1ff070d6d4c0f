/** Why a component cannot start, in the words that it logs before it exits. */
export class StartError extends Error {}

/** Runs a step of a start, and puts the component's own words in front of its failure. */
export function during<Result>(context: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof StartError ? new StartError(`${context}: ${error.message}`) : error;
  }
}

/** Files as a component sees them. Undefined for what is missing. */
export type ReadFile = (path: string) => string | undefined;

export function mustRead(read: ReadFile, path: string, operation = 'open'): string {
  const text = read(path);
  if (text === undefined) throw new StartError(`${operation} ${path}: no such file or directory`);
  return text;
}
