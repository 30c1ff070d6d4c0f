import type { Release } from '../releases/index.ts';

/** In milliseconds. By then a screen that was asked for has been drawn, and the learner is still reading it. */
export const QUIET_AFTER = 150;
/** Between two steps of working ahead. Long enough for a key to be read and its frame drawn. */
export const BREATH = 5;

/** What the trainer needs of the real process that it runs in. */
export interface Platform {
  readonly pid: number;
  /** Whether a person is at the keys, who leaves pauses in which the trainer can work ahead. */
  readonly hasPauses?: boolean;
  isRunning(pid: number): boolean;
  /** The wall clock, in milliseconds since the epoch. */
  now(): number;
  /** Milliseconds on a clock that nobody can set. */
  elapsed(): number;
  /** Lets pending keys in, then waits. The signal ends the wait early, without an error. */
  wait(milliseconds: number, signal?: AbortSignal): Promise<void>;
  pickSeed(): number;
  /** The release that the learner has asked the sandbox to follow, if any. */
  sandboxRelease?(): Release | undefined;
  /** Sees each fault of the trainer, of which the learner gets one line. */
  onFault?(error: unknown): void;
}
