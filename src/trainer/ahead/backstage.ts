import { CURRENT_RELEASE } from '../../releases/index.ts';
import type { BootedCluster } from '../../world/world.ts';
import type { Question } from '../bank/question.ts';
import { type Platform, QUIET_AFTER } from '../platform.ts';
import type { Stage } from '../stage/stage.ts';
import { Spare } from './spare.ts';

type ClusterKind = Pick<Question, 'seed' | 'release' | 'viaJumpHost'>;

/** What the learner will probably need. */
interface Outlook {
  next?: Question;
  /** For a reset, or for another question than `next`. */
  cluster: ClusterKind;
}

interface Opening {
  startTime: number;
  stage: Promise<Stage>;
}

/**
 * Sets the next question up while the learner reads, and keeps a booted cluster in case they go elsewhere. A world
 * follows from its seed and its start time alone, so one that was made ahead differs in nothing.
 */
export class Backstage {
  readonly #platform: Platform;
  #nextSeed: number | undefined;
  #stage: Spare<Stage> | undefined;
  #cluster: Spare<BootedCluster> | undefined;
  #expecting = new AbortController();

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** The seed that the next attempt will get. */
  nextSeed(): number {
    this.#nextSeed ??= this.#platform.pickSeed();
    return this.#nextSeed;
  }

  takeSeed(): number {
    const seed = this.nextSeed();
    this.#nextSeed = undefined;
    return seed;
  }

  expectNewAttempt(firstQuestion?: () => Question | undefined): Promise<void> {
    return this.expect(() => ({ next: firstQuestion?.(), cluster: { seed: this.nextSeed() } }));
  }

  /** `foresee` is asked once it is quiet, unless something else is expected or opened before that. */
  async expect(foresee: () => Outlook): Promise<void> {
    if (!this.#platform.hasPauses) return;
    this.#expecting.abort();
    this.#expecting = new AbortController();
    const { signal } = this.#expecting;
    await this.#platform.wait(QUIET_AFTER, signal);
    if (signal.aborted) return;
    try {
      const { next, cluster } = foresee();
      if (next) await this.#prepareStage(next);
      if (!signal.aborted) await this.#prepareCluster(cluster);
    } catch (error) {
      // Starting that attempt will meet the same fault, and say so.
      this.#platform.onFault?.(error);
    }
  }

  /** A fresh stage, from whatever is ready for it. */
  open(question: Question): Opening {
    this.#expecting.abort();
    const ready = this.#stage?.suits(purposeOfStage(question)) ? this.#stage : undefined;
    if (ready) this.#stage = undefined;
    const spare = ready ?? this.#newStage(question);
    return { startTime: spare.startTime, stage: spare.take() };
  }

  #newStage(question: Question): Spare<Stage> {
    const cluster = !question.cluster && this.#cluster?.suits(purposeOfCluster(question)) ? this.#cluster : undefined;
    if (cluster) this.#cluster = undefined;
    const startTime = cluster?.startTime ?? this.#platform.now();
    return new Spare(purposeOfStage(question), startTime, this.#platform, async (breathe) => {
      const { openStage } = await import('../stage/stage.ts');
      return openStage(question, startTime, { booted: await cluster?.take(), breathe });
    });
  }

  #prepareStage(question: Question): Promise<void> {
    if (!this.#stage?.suits(purposeOfStage(question))) {
      this.#stage?.drop();
      this.#stage = this.#newStage(question);
    }
    return this.#stage.settled;
  }

  #prepareCluster(kind: ClusterKind): Promise<void> {
    if (!this.#cluster?.suits(purposeOfCluster(kind))) {
      const startTime = this.#platform.now();
      this.#cluster?.drop();
      this.#cluster = new Spare(purposeOfCluster(kind), startTime, this.#platform, async (breathe) => {
        const { bootCluster } = await import('../../world/world.ts');
        return bootCluster({ seed: kind.seed, release: kind.release, startTime, jumpHost: kind.viaJumpHost, breathe });
      });
    }
    return this.#cluster.settled;
  }
}

function purposeOfCluster({ seed, release = CURRENT_RELEASE, viaJumpHost = false }: ClusterKind): string {
  return `${seed} ${release.minor} ${viaJumpHost}`;
}

function purposeOfStage(question: Question): string {
  return `${question.summary.id} ${purposeOfCluster(question)}`;
}
