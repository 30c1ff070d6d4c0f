/** Bounds far above any exam task, which keep a slip of the keyboard from hanging the trainer. */
export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  /** What the files of one disk really hold; room that is only reserved, as by `fallocate`, does not count. */
  diskBytes: 64 * 1024 * 1024,
  /** Of data, of calls and shells within each other, and of folders. */
  nestingDepth: 100,
  yamlAliases: 1000,
  objects: 25_000,
  pods: 3000,
  /** A Job's completions over its parallelism. They all run before the next prompt. */
  jobRounds: 200,
  loopSteps: 10_000,
  /** What the shell's tools do in one command line without a wait; see `Work`. */
  toolSteps: 10_000_000,
  outputBytes: 16 * 1024 * 1024,
  sleepSeconds: 7 * 24 * 3600,
  /** In a script nobody presses Ctrl-C. */
  scriptSleeps: 1000,
  /** Timers and controller steps in the time that one command line skips. */
  skippedEvents: 50_000,
  /** Far more than the largest allowed cluster needs; past it, controllers are undoing each other's work. */
  controllerSteps: 300_000,
} as const;

export class LimitExceeded extends Error {
  /** @param what The bound that was passed, as a noun: `3000 Pods`. */
  constructor(what: string) {
    super(`the trainer stops at ${what}`);
  }
}
