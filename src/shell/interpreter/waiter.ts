import { LIMITS, LimitExceeded } from '../../base/limits.ts';
import type { ShellOptions } from '../shell-options.ts';
import { Abort, Interrupt, Kill, Signal } from './signals.ts';

/** How a command waits. Pipes, jobs and `timeout` each wrap the waiter that they were given. */
export interface Waiter {
  sleep(milliseconds: number): Promise<void>;
  follow(milliseconds: number): Promise<boolean>;
  /** Lets the next stage of a pipe read what was written so far. */
  flush(): Promise<void>;
}

/** After this many sleeps a command line is taken for a watch, and slowed down to be read and stopped. */
const QUICK_SLEEPS = 120;
const SLOWED_PAUSE = 250;
/** In a script nobody presses Ctrl-C. */
const SCRIPT_SLEEPS = 1000;

/** The waiter of one command line. */
export function createWaiter({ time, terminal, longRunning }: ShellOptions): Waiter {
  let sleeps = 0;

  async function pass(milliseconds: number): Promise<void> {
    try {
      await time.sleep(milliseconds);
    } catch (error) {
      if (error instanceof Signal) throw error;
      if (error instanceof LimitExceeded) throw new Abort(error.message);
      if (longRunning || !terminal.interactive) throw new Kill(error);
      throw error;
    }
  }

  async function letLearnerIn(milliseconds: number): Promise<void> {
    if (milliseconds > LIMITS.sleepSeconds * 1000) {
      throw new Abort(new LimitExceeded(`a sleep of ${LIMITS.sleepSeconds} seconds`).message);
    }
    sleeps++;
    if (terminal.interactive) {
      const pause = sleeps > QUICK_SLEEPS ? Math.min(milliseconds, SLOWED_PAUSE) : 0;
      if ((await terminal.pause(pause)) === 'interrupt') throw new Interrupt();
    } else if (sleeps > SCRIPT_SLEEPS) {
      throw new Abort(
        `${new LimitExceeded(`${SCRIPT_SLEEPS} sleeps in one command of a script`).message}; is it endless?`,
      );
    }
  }

  return {
    async sleep(milliseconds): Promise<void> {
      if (!longRunning) await letLearnerIn(milliseconds);
      await pass(milliseconds);
    },
    async follow(milliseconds): Promise<boolean> {
      if ((await terminal.pause(milliseconds)) === 'interrupt') {
        if (terminal.interactive) throw new Interrupt();
        return false;
      }
      if (!longRunning) await pass(milliseconds);
      return true;
    },
    async flush(): Promise<void> {},
  };
}

/** A waiter that throws a Kill, with itself as the source, on reaching the deadline. */
export function withDeadline(outer: Waiter, now: () => number, deadline: number): Waiter {
  const waiter: Waiter = {
    async sleep(milliseconds): Promise<void> {
      const left = Math.max(0, deadline - now());
      await outer.sleep(Math.min(milliseconds, left));
      if (milliseconds > left) throw new Kill(waiter);
    },
    async follow(milliseconds): Promise<boolean> {
      await waiter.sleep(milliseconds);
      return true;
    },
    flush: outer.flush,
  };
  return waiter;
}
