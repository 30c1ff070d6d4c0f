/** A kustomization that cannot be built. The message is Kustomize's. */
export class KustomizeError extends Error {}

/** Runs a step, and says in its failure what was being done. */
export function framed<T>(doing: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof KustomizeError ? new KustomizeError(`${doing}: ${error.message}`) : error;
  }
}
