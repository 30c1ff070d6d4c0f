import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { RequestError } from '../errors.ts';
import type { Platform } from '../platform.ts';
import { bestEffort } from './durable-file.ts';

const LOCK_NAME = /^(.*)\.(\d+)\.lock$/;

/**
 * Each trainer first puts down a lock of its own and then looks for others, so two can never both go on, and the lock
 * of a killed one can be removed without a race. A disk that takes no lock takes no save either, which is reported.
 */
export class Locks {
  readonly #folder: string;
  readonly #platform: Platform;
  readonly #held = new Set<string>();

  constructor(folder: string, platform: Platform) {
    this.#folder = folder;
    this.#platform = platform;
  }

  /** Returns the way to let go. */
  take(id: string): () => void {
    if (this.#held.has(id)) throw new RequestError(`attempt ${id} is already open`);
    const own = join(this.#folder, `${id}.${this.#platform.pid}.lock`);
    bestEffort(() => {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(own, String(Math.floor(uptime())));
    });
    const release = (): void => {
      this.#held.delete(id);
      bestEffort(() => rmSync(own));
    };
    const [rival] = this.#liveLocks(id).filter((path) => path !== own);
    if (rival) {
      release();
      throw new RequestError(`attempt ${id} is open in another trainer; close that one, or remove ${rival}`);
    }
    this.#held.add(id);
    return release;
  }

  #liveLocks(id: string): string[] {
    const live: string[] = [];
    bestEffort(() => {
      for (const name of readdirSync(this.#folder)) {
        const [, lockedId, pid] = LOCK_NAME.exec(name) ?? [];
        if (lockedId !== id) continue;
        const path = join(this.#folder, name);
        if (this.#isLive(path, Number(pid))) live.push(path);
        else bestEffort(() => rmSync(path));
      }
    });
    return live;
  }

  /**
   * After a restart of the computer, the number may be that of some other program. A lock holds the computer's uptime,
   * which only a restart can lower, since the date can be set to anything.
   */
  #isLive(path: string, pid: number): boolean {
    let hasRestarted = false;
    bestEffort(() => {
      hasRestarted = Number(readFileSync(path, 'utf8')) > uptime();
    });
    return !hasRestarted && this.#platform.isRunning(pid);
  }
}
