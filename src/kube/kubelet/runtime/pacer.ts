import { SECOND } from '../../../base/clock.ts';
import { sumOf } from '../../../base/sums.ts';
import type { Effort } from '../../api/node-agent.ts';
import type { Load } from './load.ts';

/** What a shell may spend on quick turns before they are thinned out. A turn costs 1, and a program in it more. */
const ALLOWANCE = 10_000;
const PROGRAM_COST = 5;
const REFUND_PER_SECOND = 12;
/** A thinned loop waits a second longer after each turn, up to the interval at which metrics are taken. */
const LONGEST_STRIDE = 15 * SECOND;
/** The processor time that a real shell needs, in milliseconds. */
const TURN_MILLIS = 0.01;
const PROGRAM_MILLIS = 1;
const ONE_CORE = 1000;

export const THINNING_NOTICE =
  'not simulated: each turn of a loop this quick; it goes on with one turn every few seconds, and keeps up its full load';

/** The servers among which a Service spreads the connections to one address. */
export type Targets = () => readonly Effort[];

/** The container whose shell it is. */
export interface LoadBearer {
  load: Load;
  holdFor(delay: number, release: () => void): () => void;
}

interface Turn {
  slept: number;
  programs: number;
  connections: readonly Targets[];
}

/**
 * Bounds what the quick loops of one shell cost. Past an allowance, a turn stands for all that would follow it in the
 * next seconds: the loop waits, while the container and the servers that it called carry the load of those turns.
 */
export class Pacer {
  readonly #run: LoadBearer;
  readonly #now: () => number;
  readonly #onThinning: () => void;
  #spent = 0;
  #programs = 0;
  #connections: Targets[] = [];
  #thinnedTurns = 0;

  constructor(run: LoadBearer, now: () => number, onThinning: () => void) {
    this.#run = run;
    this.#now = now;
    this.#onThinning = onThinning;
  }

  noteProgram(): void {
    this.#programs++;
  }

  noteConnection(targets: Targets): void {
    this.#connections.push(targets);
  }

  /** Gives what tells, after each turn of one loop, how long it must wait. */
  beginLoop(): () => number {
    let startedAt = this.#now();
    let release: (() => void) | undefined;
    return () => {
      const turn = { slept: this.#now() - startedAt, programs: this.#programs, connections: this.#connections };
      this.#programs = 0;
      this.#connections = [];
      const delay = this.#charge(turn);
      release?.();
      release = delay > 0 ? this.#sustain(turn, delay + SECOND) : undefined;
      startedAt = this.#now() + delay;
      return delay;
    };
  }

  #charge({ slept, programs }: Turn): number {
    const cost = 1 + programs * PROGRAM_COST;
    const spent = this.#spent + cost - (Math.max(slept, 0) / SECOND) * REFUND_PER_SECOND;
    this.#spent = Math.min(Math.max(spent, 0), ALLOWANCE);
    if (spent <= ALLOWANCE || slept >= SECOND) return 0;
    if (this.#thinnedTurns++ === 0) this.#onThinning();
    const stride = Math.min(this.#thinnedTurns * SECOND, LONGEST_STRIDE);
    return Math.max(stride, Math.ceil(cost / REFUND_PER_SECOND) * SECOND);
  }

  /** A turn waits for each answer, so everyone's share of a core is their share of the turn's time. */
  #sustain({ slept, programs, connections }: Turn, duration: number): () => void {
    const parts = connections.flatMap((targets) =>
      targets().map((effort, _, all) => ({ effort, millis: effort.cpuMillisPerRequest / all.length })),
    );
    const own = TURN_MILLIS + programs * PROGRAM_MILLIS;
    const whole = Math.max(slept, 0) + own + sumOf(parts, ({ millis }) => millis);
    const releases = [
      this.#run.load.add({ cpuMillis: (ONE_CORE * own) / whole }),
      ...parts.map(({ effort, millis }) => effort.sustain((ONE_CORE * millis) / whole)),
    ];
    return this.#run.holdFor(duration, () => {
      for (const release of releases) release();
    });
  }
}
