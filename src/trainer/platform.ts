/** What the trainer needs of the real process that it runs in. */
export interface Platform {
  readonly pid: number;
  isRunning(pid: number): boolean;
  /** The wall clock, in milliseconds since the epoch. */
  now(): number;
  /** Milliseconds on a clock that nobody can set. */
  elapsed(): number;
  /** Lets pending keys in, then waits. The signal ends the wait early, without an error. */
  wait(milliseconds: number, signal: AbortSignal): Promise<void>;
  pickSeed(): number;
  /** Sees each fault of the trainer, of which the learner gets one line. */
  onFault?(error: unknown): void;
}
