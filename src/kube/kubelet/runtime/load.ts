import { type Clock, SECOND } from '../../../base/clock.ts';
import { MEBIBYTE, milliOf, unitsOf } from '../../../base/quantity.ts';
import { fnv32 } from '../../../base/random.ts';
import { sumOf } from '../../../base/sums.ts';
import type { Usage } from '../../api/node-agent.ts';
import type { Launch } from './launch.ts';

const IDLE_SHELL_MI = 0.4;
/** Work is averaged over this long, as metrics-server's samples are. */
const WINDOW = 15 * SECOND;

/** What one container takes of its node. */
export class Load {
  readonly #clock: Clock;
  readonly #launch: Launch;
  readonly #shares = new Set<Partial<Usage>>();
  #work: { time: number; cpuMillis: number }[] = [];

  constructor(clock: Clock, launch: Launch) {
    this.#clock = clock;
    this.#launch = launch;
  }

  /** What the image's own program takes when idle. It differs a little from Pod to Pod, but never over time. */
  idleShare(): Usage {
    const { image, id } = this.#launch;
    const spread = 0.95 + (fnv32(id) % 100) / 1000;
    return { cpuMillis: (image.cpuMillis ?? 0) * spread, memoryBytes: (image.memoryMi ?? 0) * MEBIBYTE * spread };
  }

  add(share: Partial<Usage>): () => void {
    this.#shares.add(share);
    return () => this.#shares.delete(share);
  }

  work(cpuMillis: number): void {
    this.#forgetOldWork();
    this.#work.push({ time: this.#clock.now(), cpuMillis });
  }

  /** Memory past its limit gets a container killed. */
  isOverLimit(): boolean {
    const limit = unitsOf(this.#launch.spec.resources?.limits?.memory);
    return limit > 0 && this.#total('memoryBytes') > limit;
  }

  /** Processor time past its limit is only withheld. */
  usage(): Usage {
    this.#forgetOldWork();
    const worked = sumOf(this.#work, ({ cpuMillis }) => cpuMillis);
    const wanted = this.#total('cpuMillis') + (worked * SECOND) / WINDOW;
    const limit = milliOf(this.#launch.spec.resources?.limits?.cpu) || wanted;
    return {
      cpuMillis: Math.ceil(Math.min(wanted, limit)),
      memoryBytes: this.memoryBytes(),
    };
  }

  memoryBytes(): number {
    return Math.round(this.#total('memoryBytes') + IDLE_SHELL_MI * MEBIBYTE);
  }

  #total(resource: keyof Usage): number {
    return sumOf([...this.#shares], (share) => share[resource]);
  }

  #forgetOldWork(): void {
    const since = this.#clock.now() - WINDOW;
    if ((this.#work[0]?.time ?? since + 1) <= since) this.#work = this.#work.filter(({ time }) => time > since);
  }
}
