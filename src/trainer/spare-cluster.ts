import { HOUR } from '../base/clock.ts';
import type { BootedCluster } from '../world/world.ts';
import type { Question } from './bank/question.ts';
import { type Platform, QUIET_AFTER } from './platform.ts';

/** Its clock stands still while it waits, and should not be far behind. */
const LONGEST_WAIT = HOUR;

interface Wanted {
  seed: number;
  jumpHost: boolean;
}

interface Spare extends Wanted {
  startTime: number;
  booted: BootedCluster;
}

/**
 * Boots the next task's cluster while the learner reads, since that is most of opening a question. A world follows
 * from its seed and its start time alone, so one that was booted ahead differs in nothing.
 */
export class SpareCluster {
  readonly #platform: Platform;
  #nextSeed: number | undefined;
  #spare: Spare | undefined;
  #preparing = new AbortController();

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** The seed of a new attempt, which is chosen ahead along with its cluster. */
  takeSeed(): number {
    const seed = this.#nextSeed ?? this.#platform.pickSeed();
    this.#nextSeed = undefined;
    return seed;
  }

  async expectNewAttempt(): Promise<void> {
    if (!this.#platform.hasPauses) return;
    this.#nextSeed ??= this.#platform.pickSeed();
    await this.#prepare({ seed: this.#nextSeed, jumpHost: false });
  }

  /** The next task of an attempt, or a reset of this one, mostly needs the same again. */
  async expectAnother(question: Question): Promise<void> {
    if (this.#platform.hasPauses) await this.#prepare(wantedBy(question));
  }

  take(question: Question): Spare | undefined {
    const spare = this.#spare;
    this.#preparing.abort();
    if (question.cluster || !this.#suits(wantedBy(question))) return undefined;
    this.#spare = undefined;
    return spare;
  }

  #suits({ seed, jumpHost }: Wanted): boolean {
    const spare = this.#spare;
    if (spare?.seed !== seed || spare.jumpHost !== jumpHost) return false;
    return Math.abs(this.#platform.now() - spare.startTime) < LONGEST_WAIT;
  }

  async #prepare(wanted: Wanted): Promise<void> {
    this.#preparing.abort();
    this.#preparing = new AbortController();
    const { signal } = this.#preparing;
    await this.#platform.wait(QUIET_AFTER, signal);
    if (signal.aborted || this.#suits(wanted)) return;
    const startTime = this.#platform.now();
    try {
      const { bootCluster } = await import('../world/world.ts');
      this.#spare = { ...wanted, startTime, booted: await bootCluster({ ...wanted, startTime }) };
    } catch (error) {
      // The task that needs it will meet the same fault, and say so.
      this.#platform.onFault?.(error);
    }
  }
}

function wantedBy({ seed, viaJumpHost = false }: Question): Wanted {
  return { seed, jumpHost: viaJumpHost };
}
