/** Bounds far above any exam task, which keep a slip of the keyboard from hanging the trainer. */
export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  nestingDepth: 100,
  yamlAliases: 1000,
  objects: 25_000,
  pods: 3000,
  loopSteps: 10_000,
  outputBytes: 16 * 1024 * 1024,
  sleepSeconds: 7 * 24 * 3600,
} as const;

export class LimitExceeded extends Error {
  /** @param what The bound that was passed, as a noun: `3000 Pods`. */
  constructor(what: string) {
    super(`the trainer stops at ${what}`);
  }
}
