import { MINUTE, SECOND } from '../../base/clock.ts';
import { LIMITS, LimitExceeded } from '../../base/limits.ts';
import type { ShellOptions } from '../shell-options.ts';
import type { Terminal } from '../terminal.ts';
import { Abort, abortAt, Interrupt, Kill, Signal } from './signals.ts';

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
/** A long sleep looks for Ctrl-C after this many events. */
const EVENTS_BETWEEN_LOOKS = 2000;

/** Lets Ctrl-C end the command line, where a person is there to press it. */
export async function heedInterrupt(terminal: Terminal, pause = 0): Promise<void> {
  if (terminal.interactive && (await terminal.pause(pause)) === 'interrupt') throw new Interrupt();
}

function tooBusy(slept: number): Abort {
  const limit = `${LIMITS.skippedEvents} events in the time that one command skips`;
  return abortAt(`${limit}; this wait ended after ${Math.round(slept / SECOND)} seconds`);
}

/** The waiter of one command line. */
export function createWaiter({ time, terminal, longRunning }: ShellOptions): Waiter {
  let sleeps = 0;
  let events = 0;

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

  /** Jumps by the minute, so that a busy cluster can be stopped on the way. */
  async function skip(milliseconds: number): Promise<void> {
    if (!time.events) return pass(milliseconds);
    let left = milliseconds;
    do {
      if (events > LIMITS.skippedEvents) throw tooBusy(milliseconds - left);
      const [before, stride] = [time.events(), Math.min(left, MINUTE)];
      await pass(stride);
      left -= stride;
      const looks = Math.floor(events / EVENTS_BETWEEN_LOOKS);
      events += time.events() - before;
      if (Math.floor(events / EVENTS_BETWEEN_LOOKS) > looks) await heedInterrupt(terminal);
    } while (left > 0);
  }

  async function letLearnerIn(milliseconds: number): Promise<void> {
    if (milliseconds > LIMITS.sleepSeconds * 1000) {
      throw abortAt(`a sleep of ${LIMITS.sleepSeconds} seconds`);
    }
    sleeps++;
    if (terminal.interactive) {
      const pause = sleeps > QUICK_SLEEPS ? Math.min(milliseconds, SLOWED_PAUSE) : 0;
      if (pause > 0) events = 0;
      await heedInterrupt(terminal, pause);
    } else if (sleeps > LIMITS.scriptSleeps) {
      throw abortAt(`${LIMITS.scriptSleeps} sleeps in one command of a script; is it endless?`);
    }
  }

  return {
    async sleep(milliseconds): Promise<void> {
      if (longRunning) return pass(milliseconds);
      await letLearnerIn(milliseconds);
      await skip(milliseconds);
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
