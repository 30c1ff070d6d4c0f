import type { Release } from '../releases/index.ts';
import type { Download, DownloadRequest } from '../shell/terminal.ts';

/** What the trainer needs of the real process that it runs in. */
export interface Platform {
  readonly pid: number;
  isRunning(pid: number): boolean;
  /** The wall clock, in milliseconds since the epoch. */
  now(): number;
  /** Milliseconds on a clock that nobody can set. */
  elapsed(): number;
  /** Lets pending keys in, then waits. */
  wait(milliseconds: number): Promise<void>;
  pickSeed(): number;
  /** The release that the learner has asked the sandbox to follow, if any. */
  sandboxRelease?(): Release | undefined;
  /** Gets an example of the documentation, if the learner allows it. It never throws. */
  download?(request: DownloadRequest): Promise<Download>;
  /** Sees each fault of the trainer, of which the learner gets one line. */
  onFault?(error: unknown): void;
}
