import { attempt, KubectlError } from './errors.ts';

/** Runs the action, and reports its failure as plain text after the prefix, as many commands do with a refusal. */
export function prefixFailure<T>(prefix: string, action: () => T): T {
  const result = attempt(action);
  if (result instanceof Error) throw new KubectlError(prefix + result.message);
  return result;
}
