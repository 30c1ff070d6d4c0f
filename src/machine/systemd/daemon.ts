import type { FileSystem } from '../../shell/files.ts';

/** One run of a service's main process. After `exit` or a stop, its methods do nothing. */
export interface DaemonRun {
  readonly pid: number;
  readonly files: FileSystem;
  /** The arguments of ExecStart, with its variables expanded. */
  readonly args: readonly string[];
  /** The version of the package that the binary came from, such as `1.34.3-1.1`. */
  readonly version: string | undefined;
  /** The journal takes all that a program prints as `info`, so `journalctl -p err` misses its errors. */
  log(text: string): void;
  /** Logs a line now and after each period, until the process ends. Returns a way to stop sooner. */
  repeat(textAt: (time: number) => string, period: number): () => void;
  /** False where another process has the port. */
  listen(port: number, address?: string): boolean;
  useMemory(bytes: number): void;
  /** Ends the process, at its start or later; systemd then restarts it as its unit says. */
  exit(status: number): void;
  /** Called once, however it ends. */
  onEnd(listener: () => void): void;
}

/** What a binary does when a unit starts it. It stays running unless it calls `exit`. */
export type Daemon = (run: DaemonRun) => void;
