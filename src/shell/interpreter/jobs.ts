import { TERMINATED } from '../exit-statuses.ts';
import { Coroutine } from './coroutine.ts';
import { Kill } from './signals.ts';
import type { Waiter } from './waiter.ts';

export interface Job {
  readonly number: number;
  readonly pid: number;
  readonly text: string;
  readonly coroutine: Coroutine;
  wakeAt: number;
  killed: boolean;
}

const FIRST_PID = 24_101;

/** Commands started with `&`. Each runs until it waits, and goes on when the shell's own waiting reaches its time. */
export class Jobs {
  readonly all: Job[] = [];
  lastPid: number | undefined;
  readonly #now: () => number;
  /** A signal has come that ends the shell's `wait`. */
  readonly isInterrupted: () => boolean;

  constructor(now: () => number, isInterrupted: () => boolean) {
    this.#now = now;
    this.isInterrupted = isInterrupted;
  }

  running(): Job[] {
    return this.all.filter((job) => job.coroutine.status === undefined);
  }

  async start(text: string, work: (waiter: Waiter) => Promise<number>): Promise<Job> {
    const sleep = async (milliseconds: number): Promise<void> => {
      job.wakeAt = this.#now() + Math.max(1, milliseconds);
      await job.coroutine.park();
      if (job.killed) throw new Kill(job);
    };
    const waiter: Waiter = {
      sleep,
      follow: (milliseconds) => sleep(milliseconds).then(() => true),
      flush: async () => {},
    };
    const coroutine = new Coroutine(() =>
      work(waiter).catch((error: unknown) => {
        if (error instanceof Kill && error.source === job) return TERMINATED;
        throw error;
      }),
    );
    this.lastPid = (this.lastPid ?? FIRST_PID) + 1;
    const number = (this.all.at(-1)?.number ?? 0) + 1;
    const job: Job = { number, pid: this.lastPid, text, coroutine, wakeAt: Number.POSITIVE_INFINITY, killed: false };
    this.all.push(job);
    await coroutine.resume();
    return job;
  }

  async kill(job: Job): Promise<void> {
    job.killed = true;
    await job.coroutine.resume();
  }

  /** Forgets the jobs that have ended, and gives them. */
  reap(): Job[] {
    const ended = this.all.filter((job) => job.coroutine.status !== undefined);
    this.all.splice(0, this.all.length, ...this.running());
    return ended;
  }

  nextWake(): number {
    return Math.min(...this.running().map((job) => job.wakeAt));
  }

  async runDue(): Promise<void> {
    for (const job of this.running()) {
      if (job.wakeAt > this.#now()) continue;
      job.wakeAt = Number.POSITIVE_INFINITY;
      await job.coroutine.resume();
    }
  }

  /** A waiter for the foreground, which gives the jobs their turns as time passes. */
  around(outer: Waiter): Waiter {
    return {
      sleep: async (milliseconds): Promise<void> => {
        const end = this.#now() + milliseconds;
        do {
          await outer.sleep(Math.max(0, Math.min(end, this.nextWake()) - this.#now()));
          await this.runDue();
        } while (this.#now() < end && this.all.length > 0 && !this.isInterrupted());
      },
      follow: async (milliseconds): Promise<boolean> => {
        const goesOn = await outer.follow(milliseconds);
        await this.runDue();
        return goesOn;
      },
      flush: outer.flush,
    };
  }
}
